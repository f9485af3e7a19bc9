import { trimEnd } from 'es-toolkit/string';

/** Within a quoted value, an even number of quotes only stands for half as many. */
const ODD_QUOTES = /(?<!")"(?:"")*(?!")/g;

/**
 * Whether the end of a file's text proves that its last quoted value is closed, and holds all of it.
 * The text may start anywhere, so a quote between two separators tells nothing by itself.
 */
export function closesLastQuote(tail: string, delimiter: string): boolean {
  const isFieldEdge = (at: number): boolean => `${delimiter}\r\n`.includes(tail.charAt(at));
  const found = [...tail.matchAll(ODD_QUOTES)];
  let isOpen: boolean | undefined;
  for (const { index, 0: quotes } of found) {
    const end = index + quotes.length;
    const mayOpen = isFieldEdge(index - 1) || (tail[index - 1] === ' ' && isFieldEdge(index - 2));
    const mayClose = isFieldEdge(end) || tail[end] === ' ';
    // To DuckDB, a quote after a closed value and some spaces opens it again.
    const mayReopen = trimEnd(tail.slice(0, index), ' ').endsWith('"');
    if (mayReopen) isOpen = undefined;
    else if (!mayOpen || !mayClose) isOpen = mayOpen;
    else if (isOpen !== undefined) isOpen = !isOpen;
  }
  return found.length > 1 && isOpen === false;
}
