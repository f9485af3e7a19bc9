import { quoteLiteral } from '../dialects/quote.ts';

export function quoteName(name: string): string {
  return `[${name.replaceAll(']', ']]')}]`;
}

/** T-SQL drops a backslash and the line break after it, so a pair is added for it to drop. */
export function quoteText(text: string): string {
  return `N${quoteLiteral(text).replace(/\\(\r?\n)/g, '\\\\$1$1')}`;
}
