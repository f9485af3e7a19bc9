import { escapeMarkup, linesOf } from '../../markup-text.ts';
import type { Text } from '../document-model.ts';

/** `properties` follow the style, in the order that the schema gives them. */
export function paragraphXml(style: string, text: Text, properties = ''): string {
  return `<w:p><w:pPr><w:pStyle w:val="${style}"/>${properties}</w:pPr>${runsXml(text)}</w:p>`;
}

function runsXml(text: Text): string {
  const runs = text.map((span) => {
    if (typeof span === 'string') return runXml(span);
    const { link, style } = span;
    if (!link) return runXml(span.text, style && `<w:rStyle w:val="${style}"/>`);
    const run = runXml(span.text, '<w:rStyle w:val="Hyperlink"/>');
    return `<w:hyperlink w:anchor="${link}">${run}</w:hyperlink>`;
  });
  return runs.join('');
}

export function runXml(text: string, properties?: string): string {
  const lines = linesOf(text).map(
    (line) => `<w:t xml:space="preserve">${escapeMarkup(line)}</w:t>`,
  );
  return `<w:r>${properties ? `<w:rPr>${properties}</w:rPr>` : ''}${lines.join('<w:br/>')}</w:r>`;
}
