import { TextError } from './pattern.ts';

/** Stretches of text, and the numbers of the groups between them. Throws a `TextError`. */
export function parseReplacement(replacement: string): (string | number)[] {
  return [...replacement.matchAll(/\\[1-9]\d?|\\.?|[^\\]+/gs)].map(({ 0: token, index }) => {
    if (!token.startsWith('\\')) return token;
    if (token === '\\\\') return '\\';
    if (/^\\[1-9]$/.test(token)) return Number(token[1]);
    const message = 'Write a group as \\1 to \\9 with no digit after it, and a backslash twice.';
    throw new TextError(message, index, token.length);
  });
}
