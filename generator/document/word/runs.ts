import { InternalHyperlink, type ParagraphChild, TextRun } from 'docx';
import type { Text } from '../document-model.ts';

/** Characters that XML cannot hold would make Word refuse the whole file. */
export function wordText(text: string): string {
  return text.replaceAll('\t', '    ').replace(/[^\P{Cc}\r\n]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

export function runs(text: Text): ParagraphChild[] {
  return text.flatMap((span): ParagraphChild[] => {
    if (typeof span === 'string') return lines(span);
    if (!span.link) return lines(span.text, span.style);
    return [new InternalHyperlink({ anchor: span.link, children: lines(span.text, 'Hyperlink') })];
  });
}

function lines(text: string, style?: string): TextRun[] {
  return wordText(text)
    .split(/\r\n?|\n/)
    .map((line, index) => new TextRun({ text: line, style, break: index > 0 ? 1 : undefined }));
}
