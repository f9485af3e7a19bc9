import { ExpressionError } from '../../expression/syntax.ts';
import type { Span } from '../../expression/tokens.ts';
import { requireWithinAt } from '../../expression/within-limits.ts';
import { LIMITS } from '../../limits/limits.ts';

export interface SqlToken extends Span {
  readonly kind: 'word' | 'quoted' | 'text' | 'number' | 'symbol';
  /** A word or a quoted name in lower case, the latter without its quotes. Else as written. */
  readonly value: string;
  /** The white space before it, with a space for each comment. */
  readonly space: string;
}

// Only what every database splits into the same tokens. Where one of them saw a quote or a comment
// and Warren did not, a query could hide something from the checks.
const TOKEN = new RegExp(
  [
    String.raw`(?<space>[ \t\r\n]+)`,
    String.raw`(?<comment>--[^\r\n]*|/\*[^]*?\*/)`,
    String.raw`(?<word>[A-Za-z_][A-Za-z\d_]*)(?![A-Za-z\d_'"])`,
    String.raw`(?<number>\d+(?:\.\d+)?)(?![\w.'"])`,
    String.raw`(?<text>'(?!''[^'])(?:[^'\\\r\n]|'')*')`,
    String.raw`"(?<quoted>[^"\\\r\n]+)"`,
    String.raw`(?<symbol>::|\|\||/(?![/*])|[-+*%=<>!~(),.;])`,
  ].join('|'),
  'y',
);

/** Throws an `ExpressionError` at anything else. */
export function sqlTokens(sql: string): SqlToken[] {
  requireWithinAt({ start: 0, end: 1 }, LIMITS.sql, sql.length);
  const tokens: SqlToken[] = [];
  let space = '';
  for (let start = 0; start < sql.length; start = TOKEN.lastIndex) {
    TOKEN.lastIndex = start;
    const groups = TOKEN.exec(sql)?.groups;
    if (!groups) throw new ExpressionError(remedyFor(sql.charAt(start)), { start, end: start + 1 });
    const kinds = ['word', 'quoted', 'text', 'number', 'symbol'] as const;
    const kind = kinds.find((each) => groups[each] !== undefined);
    if (!kind) {
      space += groups.space ?? ' ';
      continue;
    }
    const written = groups[kind] ?? '';
    const value = kind === 'text' ? written : written.toLowerCase();
    tokens.push({ kind, value, space, start, end: TOKEN.lastIndex });
    space = '';
  }
  return tokens;
}

function remedyFor(character: string): string {
  if (character === "'") return 'Text must close on its line, and hold no backslash.';
  if (character === '$') return 'Read a parameter as a column of the table "parameters".';
  if (/[\w]/.test(character)) return 'Put a space after this, or double quotes around the name.';
  return 'A query cannot hold this. Put names in double quotes, and text in single ones.';
}
