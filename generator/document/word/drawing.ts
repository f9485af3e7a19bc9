import { Paragraph, TextRun } from 'docx';
import { type IShapeGroupChildOptions, ShapeGroupRun } from 'docx/shapes';
import type { DiagramBlock, DiagramBox } from '../document-model.ts';
import { wordText } from './runs.ts';
import { COLOURS } from './styles.ts';

/** Word's own shapes: sharp at any zoom, with names that can be searched for. */
export function wordDrawing({ boxes, arrows, description }: DiagramBlock): Paragraph {
  const group = new ShapeGroupRun({
    altText: { name: 'Diagram', description: wordText(description) },
    children: [...arrows.map(arrowShape), ...boxes.map(boxShape)],
  });
  return new Paragraph({ style: 'Diagram', children: [group] });
}

function boxShape(box: DiagramBox): IShapeGroupChildOptions {
  const { fill, line } = COLOURS[box.side];
  const label = new TextRun({ text: wordText(box.label), size: 2 * box.fontSize });
  return {
    type: 'rectangle',
    transformation: { offset: { left: box.x, top: box.y }, width: box.width, height: box.height },
    fill,
    line: { color: line, width: 0.5 },
    textOptions: { margins: { top: 0, bottom: 0, left: 2, right: 2 } },
    children: [new Paragraph({ style: 'DiagramLabel', children: [label] })],
  };
}

function arrowShape({ from, to }: DiagramBlock['arrows'][number]): IShapeGroupChildOptions {
  return {
    type: 'straightConnector',
    transformation: {
      offset: { left: from.x, top: Math.min(from.y, to.y) },
      width: to.x - from.x,
      height: Math.abs(to.y - from.y),
      flip: { vertical: to.y < from.y },
    },
    line: { color: COLOURS.arrow, width: 0.75, endArrow: 'triangle' },
  };
}
