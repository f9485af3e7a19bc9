import { type Group, groupBy } from '../../../spec/group-by.ts';
import { escapeMarkup } from '../../markup-text.ts';
import { COLOURS } from '../diagrams/colours.ts';
import type { DiagramArrow, DiagramBlock, DiagramBox, Point } from '../document-model.ts';
import { runXml } from './runs.ts';

const DRAWING_ML = 'http://schemas.openxmlformats.org/drawingml/2006/main';
const SHAPE_GROUP = 'http://schemas.microsoft.com/office/word/2010/wordprocessingGroup';
/** DrawingML measures in English Metric Units. */
const UNITS_PER_PIXEL = 9525;
const TWIPS_PER_PIXEL = 15;
/** A line of text, in pixels for each point of its size. */
const LINE_HEIGHT = 1.6;

/** Word's own shapes: sharp at any zoom, with names that can be searched for. */
export function drawingXml(diagram: DiagramBlock, nextId: () => number): string {
  const size = sizeOf(diagram.width, diagram.height);
  const description = escapeMarkup(diagram.description);
  return [
    '<w:p><w:pPr><w:pStyle w:val="Diagram"/></w:pPr><w:r><w:drawing>',
    `<wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent ${size}/>`,
    '<wp:effectExtent t="3175" r="3175" b="3175" l="3175"/>',
    `<wp:docPr id="${nextId()}" name="Diagram" descr="${description}"/>`,
    `<a:graphic xmlns:a="${DRAWING_ML}"><a:graphicData uri="${SHAPE_GROUP}">`,
    '<wpg:wgp><wpg:cNvGrpSpPr/><wpg:grpSpPr><a:xfrm>',
    `<a:off x="0" y="0"/><a:ext ${size}/><a:chOff x="0" y="0"/><a:chExt ${size}/>`,
    '</a:xfrm></wpg:grpSpPr>',
    ...diagram.arrows.flatMap((arrow) => arrowXml(arrow, nextId)),
    ...diagram.boxes.map((box) => boxXml(box, nextId())),
    ...groupBy(diagram.boxes, ({ x }) => String(x)).map((column) => labelsXml(column, nextId())),
    '</wpg:wgp></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>',
  ].join('');
}

function boxXml(box: DiagramBox, id: number): string {
  const { fill, line } = COLOURS[box.side];
  const look = `${fillXml(fill)}<a:ln w="6350">${fillXml(line)}</a:ln>`;
  return `<wps:wsp>${rectangleXml(id, 'Box', box, look)}<wps:bodyPr/></wps:wsp>`;
}

/**
 * One text box lies over a whole column, with a line on each box. With a text box for each name,
 * LibreOffice takes minutes to open a document of a thousand arrows.
 */
function labelsXml(column: Group<DiagramBox>, id: number): string {
  const [first] = column;
  const line = LINE_HEIGHT * Math.max(...column.map(({ fontSize }) => fontSize));
  const y = first.y + (first.height - line) / 2;
  const height = (column.at(-1) ?? first).y + first.height - y;
  const paragraphs = column.map((box, at) => {
    const next = column[at + 1];
    const after = next ? twips(next.y) - twips(box.y) - twips(line) : 0;
    const size = 2 * box.fontSize;
    return [
      '<w:p><w:pPr><w:pStyle w:val="DiagramLabel"/>',
      `<w:spacing w:before="0" w:after="${after}" w:line="${twips(line)}" w:lineRule="exact"/>`,
      `</w:pPr>${runXml(box.label, `<w:sz w:val="${size}"/><w:szCs w:val="${size}"/>`)}</w:p>`,
    ].join('');
  });
  const unseen = '<a:noFill/><a:ln><a:noFill/></a:ln>';
  return [
    `<wps:wsp>${rectangleXml(id, 'Names', { ...first, y, height }, unseen)}`,
    `<wps:txbx><w:txbxContent>${paragraphs.join('')}</w:txbxContent></wps:txbx>`,
    '<wps:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"/></wps:wsp>',
  ].join('');
}

function rectangleXml(id: number, name: string, box: DiagramBox, look: string): string {
  return [
    `<wps:cNvPr id="${id}" name="${name}"/><wps:cNvSpPr/><wps:spPr>`,
    `<a:xfrm>${placeXml(box.x, box.y, box.width, box.height)}</a:xfrm>`,
    `<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>${look}</wps:spPr>`,
  ].join('');
}

function arrowXml({ from, to, corners = [] }: DiagramArrow, nextId: () => number): string[] {
  return [from, ...corners].map((start, at) =>
    lineXml(start, corners[at] ?? to, at === corners.length, nextId()),
  );
}

function lineXml(from: Point, to: Point, hasHead: boolean, id: number): string {
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  const place = placeXml(left, top, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const head = hasHead ? '<a:tailEnd type="triangle"/>' : '';
  return [
    `<wps:wsp><wps:cNvPr id="${id}" name="Arrow"/><wps:cNvCnPr/><wps:spPr>`,
    `<a:xfrm${to.x < from.x ? ' flipH="true"' : ''} flipV="${to.y < from.y}">${place}</a:xfrm>`,
    '<a:prstGeom prst="straightConnector1"><a:avLst/></a:prstGeom><a:noFill/>',
    `<a:ln w="9525">${fillXml(COLOURS.arrow)}${head}</a:ln>`,
    '</wps:spPr><wps:bodyPr/></wps:wsp>',
  ].join('');
}

function fillXml(colour: string): string {
  return `<a:solidFill><a:srgbClr val="${colour}"/></a:solidFill>`;
}

function placeXml(x: number, y: number, width: number, height: number): string {
  return `<a:off x="${units(x)}" y="${units(y)}"/><a:ext ${sizeOf(width, height)}/>`;
}

function sizeOf(width: number, height: number): string {
  return `cx="${units(width)}" cy="${units(height)}"`;
}

function units(pixels: number): number {
  return Math.round(pixels * UNITS_PER_PIXEL);
}

function twips(pixels: number): number {
  return Math.round(pixels * TWIPS_PER_PIXEL);
}
