import { sumBy } from 'es-toolkit/math';
import { escapeMarkup } from '../../markup-text.ts';
import { diagramSvg } from '../diagrams/diagram-svg.ts';
import type { Block, Cell, Span, TableBlock, Text } from '../document-model.ts';

/** Where a link to a chapter's anchor leads. */
export type Address = (anchor: string) => string;

const TAGS = { name: 'code', code: 'code', strong: 'strong', quiet: 'em' } as const;

/** A heading gets the `id`. */
export function blockHtml(block: Block, id: string, address: Address): string {
  switch (block.kind) {
    case 'heading':
      return `<h${block.level} id="${id}">${escapeMarkup(block.text)}</h${block.level}>`;
    case 'paragraph':
      return paragraphHtml(block.text, address);
    case 'sql':
      return `<pre><code>${escapeMarkup(block.text)}</code></pre>`;
    case 'table':
      return tableHtml(block, address);
    case 'diagram':
      return `<figure>${diagramSvg(block)}</figure>`;
  }
}

function tableHtml({ columns, rows }: TableBlock, address: Address): string {
  const weights = sumBy(columns, (column) => column.weight);
  const header = columns.map(({ title, weight }) => {
    const width = Math.round((100 * weight) / weights);
    return `<th scope="col" style="width:${width}%">${escapeMarkup(title)}</th>`;
  });
  const cellHtml = (cell: Cell): string =>
    `<td>${cell.map((text) => paragraphHtml(text, address)).join('')}</td>`;
  return [
    `<div><table><thead><tr>${header.join('')}</tr></thead><tbody>`,
    ...rows.map((row) => `<tr>${row.map(cellHtml).join('')}</tr>`),
    '</tbody></table></div>',
  ].join('\n');
}

function paragraphHtml(text: Text, address: Address): string {
  const spans = text.map((span) =>
    typeof span === 'string' ? escapeMarkup(span) : spanHtml(span, address),
  );
  return `<p>${spans.join('')}</p>`;
}

function spanHtml({ text, style, link }: Span, address: Address): string {
  const content = escapeMarkup(text);
  if (link) return `<a href="${address(link)}">${content}</a>`;
  return style ? `<${TAGS[style]}>${content}</${TAGS[style]}>` : content;
}
