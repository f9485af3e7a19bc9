import { LINE_FEED, QUOTE, RETURN, SPACE } from './csv-bytes.ts';

/**
 * Unless `isWhole`, a quote that is still open makes the record end with the text. With `giveUp`,
 * it ends at the first value too many that lies after the place, since each line would else read on.
 */
export function readQuoted(
  text: string,
  start: number,
  delimiter: string,
  isWhole: boolean,
  giveUp?: { readonly after: number; readonly width?: number },
): { fields: string[]; end: number } {
  // Codes compare several times as quickly as characters.
  const separator = delimiter.charCodeAt(0);
  const isPadding = (at: number): boolean => text.charCodeAt(at) === SPACE && separator !== SPACE;
  const endsField = (at: number): boolean => {
    if (at >= text.length) return true;
    const code = text.charCodeAt(at);
    return code === separator || code === LINE_FEED || code === RETURN;
  };
  const fields: string[] = [];
  for (let at = start; ; at++) {
    // Like DuckDB, allow a space before the opening quote and spaces after the closing one.
    const open = isPadding(at) ? at + 1 : at;
    const close = text.charCodeAt(open) === QUOTE ? findClosingQuote(text, open) : undefined;
    if (close === -1 && !isWhole) return { fields, end: text.length };
    let end = (close ?? -1) + 1;
    while (end > 0 && isPadding(end)) end++;

    if (end > 0 && endsField(end)) {
      fields.push(text.slice(open + 1, close).replaceAll('""', '"'));
    } else {
      for (end = at; !endsField(end); ) end++;
      fields.push(text.slice(at, end));
    }
    const isExtra = giveUp && end > giveUp.after && fields.length > (giveUp.width ?? fields.length);
    if (text.charCodeAt(end) !== separator || (isExtra && fields.at(-1)?.trim()))
      return { fields, end };
    at = end;
  }
}

function findClosingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}
