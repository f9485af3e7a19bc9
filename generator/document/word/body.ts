import type { Block, Chapter } from '../document-model.ts';
import { drawingXml } from './drawing.ts';
import { paragraphXml, runXml } from './runs.ts';
import { tableXml } from './table.ts';

// The chapters are written as XML here. Through docx's classes, which make the rest of the file,
// a thousand tables take five times as long and 1.6 GB.

export interface Heading {
  readonly text: string;
  readonly level: number;
  readonly bookmark: string;
}

interface Body {
  /** The XML of each paragraph and table. */
  readonly elements: readonly string[];
  readonly headings: readonly Heading[];
}

export function wordBody(chapters: readonly Chapter[]): Body {
  const headings: Heading[] = [];
  let lastId = 0;
  const nextId = (): number => ++lastId;

  function headingXml(text: string, level: number, anchor?: string): string {
    const id = nextId();
    const bookmark = anchor ?? `_Ref${id}`;
    headings.push({ text, level, bookmark });
    return [
      `<w:p><w:pPr><w:pStyle w:val="Heading${level}"/>`,
      level === 1 ? '<w:pageBreakBefore/>' : '',
      `</w:pPr><w:bookmarkStart w:id="${id}" w:name="${bookmark}"/>`,
      `${runXml(text)}<w:bookmarkEnd w:id="${id}"/></w:p>`,
    ].join('');
  }

  function blockXml(block: Block, next: Block | undefined): string {
    switch (block.kind) {
      case 'heading':
        return headingXml(block.text, block.level);
      case 'paragraph': {
        const introduces = next !== undefined && next.kind !== 'heading';
        return paragraphXml('BodyText', block.text, introduces ? '<w:keepNext/>' : '');
      }
      case 'sql':
        return paragraphXml('BodyText', [{ text: block.text, style: 'code' }]);
      case 'table':
        return tableXml(block);
      case 'diagram':
        return drawingXml(block, nextId);
    }
  }

  const elements = chapters.flatMap(({ title, anchor, blocks }) => [
    headingXml(title, 1, anchor),
    ...blocks.map((block, index) => blockXml(block, blocks[index + 1])),
  ]);
  return { elements, headings };
}
