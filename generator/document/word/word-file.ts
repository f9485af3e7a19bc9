import {
  Bookmark,
  Document,
  type FileChild,
  Footer,
  Packer,
  PageNumber,
  type PageNumberEstimator,
  Paragraph,
  Tab,
  TableOfContents,
  TextRun,
} from 'docx';
import type { Block, Chapter, EtlDocument } from '../document-model.ts';
import { strong } from '../text.ts';
import { wordDrawing } from './drawing.ts';
import { runs, wordText } from './runs.ts';
import { PAGE, STYLES, TEXT_WIDTH } from './styles.ts';
import { wordTable } from './table.ts';

/** Finding the page numbers takes 3 ms a row, many times the cost of writing the document. */
const MOST_ROWS_TO_LAY_OUT = 500;

export async function wordFile(document: EtlDocument): Promise<Uint8Array> {
  const pageNumbers = await pageNumberEstimator(document);
  const { width, height, margin } = PAGE;
  const file = new Document({
    title: wordText(document.title),
    creator: 'Warren',
    lastModifiedBy: 'Warren',
    styles: STYLES,
    pageNumbers,
    sections: [
      {
        properties: {
          titlePage: true,
          page: {
            size: { width, height },
            margin: {
              top: margin,
              right: margin,
              bottom: margin,
              left: margin,
              footer: margin / 2,
            },
          },
        },
        footers: { default: footer(document.title) },
        children: [
          ...titlePage(document),
          new Paragraph({ style: 'TOCHeading', pageBreakBefore: true, text: 'Contents' }),
          new TableOfContents('Contents', {
            hyperlink: true,
            headingStyleRange: '1-2',
            tabLeader: pageNumbers ? 'dot' : 'none',
          }),
          ...document.chapters.flatMap(chapter),
        ],
      },
    ],
  });
  return Packer.toBuffer(file);
}

/** Without one the contents are links, and Word offers to add the numbers when it opens the file. */
async function pageNumberEstimator({
  chapters,
}: EtlDocument): Promise<PageNumberEstimator | undefined> {
  const rows = chapters
    .flatMap(({ blocks }) => blocks)
    .reduce((sum, content) => sum + (content.kind === 'table' ? content.rows.length : 1), 0);
  if (rows > MOST_ROWS_TO_LAY_OUT) return undefined;
  const { estimatePageNumbersWith } = await import('docx/layout');
  return estimatePageNumbersWith({ guess: true });
}

function titlePage({ title, subtitle, facts }: EtlDocument): Paragraph[] {
  return [
    new Paragraph({ heading: 'Title', children: runs([title]) }),
    new Paragraph({ style: 'Subtitle', children: runs([subtitle]) }),
    ...facts.map(
      ({ label, value }) =>
        new Paragraph({
          tabStops: [{ type: 'left', position: 1300 }],
          children: [...runs([strong(label)]), tab(), ...runs([value])],
        }),
    ),
  ];
}

function footer(title: string): Footer {
  const line = new Paragraph({
    style: 'Footer',
    tabStops: [{ type: 'right', position: TEXT_WIDTH }],
    children: [...runs([title]), tab(), new TextRun({ children: [PageNumber.CURRENT] })],
  });
  return new Footer({ children: [line] });
}

function tab(): TextRun {
  return new TextRun({ children: [new Tab()] });
}

function chapter({ title, anchor, blocks }: Chapter): FileChild[] {
  const bookmark = new Bookmark({ id: anchor, children: runs([title]) });
  return [
    new Paragraph({ heading: 'Heading1', pageBreakBefore: true, children: [bookmark] }),
    ...blocks.map(block),
  ];
}

function block(content: Block): FileChild {
  switch (content.kind) {
    case 'heading':
      return new Paragraph({ heading: `Heading${content.level}`, children: runs([content.text]) });
    case 'paragraph':
      // It introduces the diagram or the table below it.
      return new Paragraph({ keepNext: true, children: runs(content.text) });
    case 'table':
      return wordTable(content);
    case 'diagram':
      return wordDrawing(content);
  }
}
