import type { GeneratedFile } from '../../generated-file.ts';
import { linesOf } from '../../markup-text.ts';
import { diagramSvg } from '../diagrams/diagram-svg.ts';
import type { Block, Cell, Chapter, EtlDocument, TableBlock } from '../document-model.ts';
import { strong } from '../text.ts';
import { markdownText } from './markdown-text.ts';

/** A page for each chapter, in GitHub's Markdown. The first, with the contents, is `index.md`. */
export function markdownFiles(document: EtlDocument): GeneratedFile[] {
  return document.chapters.flatMap((chapter, index) => {
    const images: GeneratedFile[] = [];
    const addImage = (content: string): string => {
      const name = `images/${chapter.anchor}-${images.length + 1}.svg`;
      images.push({ name, content });
      return name;
    };
    // The first page's only top heading is the document's title.
    const depth = index === 0 ? 1 : 0;
    const parts = [
      ...(index === 0 ? titlePage(document) : [navigation(document.chapters, index)]),
      heading(depth + 1, chapter.title),
      ...chapter.blocks.map((block) => blockText(block, depth, addImage)),
    ];
    return [{ name: `${chapter.anchor}.md`, content: `${parts.join('\n\n')}\n` }, ...images];
  });
}

function titlePage({ title, subtitle, facts, chapters }: EtlDocument): string[] {
  return [
    heading(1, title),
    markdownText([subtitle]),
    list(facts.map(({ label, value }) => markdownText([strong(`${label}: `), value]))),
    heading(2, 'Contents'),
    list(chapters.slice(1).map((chapter) => link(chapter.title, chapter))),
  ];
}

function navigation(chapters: readonly Chapter[], index: number): string {
  const [first] = chapters;
  const previous = index > 1 ? chapters[index - 1] : undefined;
  const next = chapters[index + 1];
  const links = [
    first && link('Contents', first),
    previous && link(`← ${previous.title}`, previous),
    next && link(`${next.title} →`, next),
  ];
  return links.filter(Boolean).join(' · ');
}

function blockText(block: Block, depth: number, addImage: (svg: string) => string): string {
  switch (block.kind) {
    case 'heading':
      return heading(block.level + depth, block.text);
    case 'paragraph':
      return markdownText(block.text);
    case 'sql':
      return fenced(block.text);
    case 'table':
      return table(block);
    case 'diagram':
      return `![${markdownText([block.description])}](${addImage(diagramSvg(block))})`;
  }
}

function fenced(sql: string): string {
  const longest = (sql.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return [`${fence}sql`, ...linesOf(sql), fence].join('\n');
}

function table({ columns, rows }: TableBlock): string {
  const cellText = (cell: Cell): string => cell.map(markdownText).join('<br>');
  const lines = [
    columns.map(({ title }) => markdownText([title])),
    columns.map(() => '---'),
    ...rows.map((row) => row.map(cellText)),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function heading(level: number, text: string): string {
  return `${'#'.repeat(level)} ${markdownText([text])}`;
}

function link(text: string, { anchor }: Chapter): string {
  return markdownText([{ text, link: anchor }]);
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}
