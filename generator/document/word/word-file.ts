import {
  Document,
  type FileChild,
  ImportedXmlComponent,
  Packer,
  type PageNumberEstimator,
} from 'docx';
import { sumBy } from 'es-toolkit/math';
import { unzipSync } from 'fflate';
import { zip } from '../../../engines/zip/zip.ts';
import { xmlSafe } from '../../markup-text.ts';
import type { EtlDocument } from '../document-model.ts';
import { wordBody } from './body.ts';
import { contents, footer, titlePage } from './front-matter.ts';
import { PAGE, STYLES } from './styles.ts';

/** Finding the page numbers takes 3 ms a row, many times the cost of writing the document. */
const MOST_ROWS_TO_LAY_OUT = 500;
const MAIN_PART = 'word/document.xml';
const PLACEHOLDER = '<chapters/>';

export async function wordFile(document: EtlDocument): Promise<Uint8Array> {
  const { elements, headings } = wordBody(document.chapters);
  const isLaidOut = rowCount(document) <= MOST_ROWS_TO_LAY_OUT;
  const front = [...titlePage(document), ...contents(headings, isLaidOut)];
  if (isLaidOut) {
    const { estimatePageNumbersWith } = await import('docx/layout');
    const children = [...front, ...elements.map(imported)];
    const estimate = estimatePageNumbersWith({ guess: true });
    // Without its `listNumbers`, which reads the whole document again: no heading is numbered.
    return pack(document, children, (...laidOut) => estimate(...laidOut));
  }

  const parts = unzipSync(await pack(document, [...front, imported(PLACEHOLDER)]));
  const frame = new TextDecoder().decode(parts[MAIN_PART]);
  const main = frame.replace(PLACEHOLDER, () => elements.join(''));
  return zip({ ...parts, [MAIN_PART]: main });
}

function imported(xml: string): FileChild {
  return Object.assign(ImportedXmlComponent.fromXmlString(xml), { fileChild: Symbol() });
}

function rowCount({ chapters }: EtlDocument): number {
  const blocks = chapters.flatMap((chapter) => chapter.blocks);
  return sumBy(blocks, (block) => (block.kind === 'table' ? block.rows.length : 1));
}

function pack(
  { title }: EtlDocument,
  children: readonly FileChild[],
  pageNumbers?: PageNumberEstimator,
): Promise<Uint8Array> {
  const { width, height, margin } = PAGE;
  const page = {
    size: { width, height },
    margin: { top: margin, right: margin, bottom: margin, left: margin, footer: margin / 2 },
  };
  const section = {
    properties: { titlePage: true, page },
    footers: { default: footer(title) },
    children,
  };
  return Packer.toBuffer(
    new Document({
      title: xmlSafe(title),
      creator: 'Warren',
      lastModifiedBy: 'Warren',
      styles: STYLES,
      pageNumbers,
      sections: [section],
    }),
  );
}
