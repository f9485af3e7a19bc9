import { linesOf } from '../../markup-text.ts';
import type { Span, Text } from '../document-model.ts';

/** On one line of the file, so that it can stand in a table's cell. */
export function markdownText(text: Text): string {
  const written = text.map((span) => (typeof span === 'string' ? escaped(span) : spanText(span)));
  // At the start of a paragraph, these would begin a list or a rule.
  return written.join('').replace(/^([-+=])|^(\d+)([.)])(?= |$)/, '$2\\$1$3');
}

function spanText({ text, style, link }: Span): string {
  if (link) return `[${escaped(text)}](${link}.md)`;
  if (style === 'name' || style === 'code') return codeSpan(text);
  if (style === undefined) return escaped(text);
  // A mark that touches a space is no mark.
  const mark = style === 'strong' ? '**' : '*';
  const [, before, words, after] = /^(\s*)(.*?)(\s*)$/s.exec(text) ?? [];
  return words ? `${before}${mark}${escaped(words)}${mark}${after}` : '';
}

function codeSpan(text: string): string {
  const isPlain = /^[^\s`|\p{C}{]([^`|\p{C}{]*[^\s`|\p{C}{])?$/u.test(text);
  return isPlain ? `\`${text}\`` : `<code>${escaped(text)}</code>`;
}

/** An underscore within a word is left as it is, as are `a < b` and `R&D`. */
const SPECIAL =
  /[\\`*[\]|~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?! )|^>|&(?=#?\w+;)|(?<=:)\/(?=\/)|(?<=www)\./gu;

function escaped(text: string): string {
  return linesOf(text)
    .map((line, index) => {
      // GitHub Pages would run `{{` and `{%` as a template.
      const safe = line.replace(SPECIAL, '\\$&').replace(/\{(?=[{%])/g, '&#123;');
      return index > 0 ? safe.replace(/^ +/, (spaces) => '&nbsp;'.repeat(spaces.length)) : safe;
    })
    .join('<br>');
}
