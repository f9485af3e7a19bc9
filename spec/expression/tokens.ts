/** A stretch of an expression's text, as offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Token extends Span {
  readonly kind:
    | 'number'
    | 'text'
    | 'name'
    | 'quoted-name'
    | 'parameter'
    | 'keyword'
    | 'symbol'
    | 'unknown';
  /** Without its quotes or `$`. A keyword is in lower case. `p.Id` and `p."Id"` are one name. */
  readonly value: string;
}

export const KEYWORDS = new Set(
  'and as between case cast else end false in is like not null or then true when'.split(' '),
);

const WORD = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const NAME = String.raw`${WORD}(?:\.${WORD})*`;
const PLAIN_NAME = new RegExp(`^${NAME}$`, 'u');

const TOKEN = new RegExp(
  [
    // Without its quotes, a date would be a subtraction.
    String.raw`(?<date>\d{4}-\d\d-\d\d)\b`,
    String.raw`(?<number>\d+(?:\.\d+)?)`,
    `'(?<text>(?:[^']|'')*)'`,
    String.raw`(?<joined>${WORD}\.)?"(?<quoted>(?:[^"]|"")*)"`,
    `(?<word>${NAME})`,
    String.raw`\$(?<parameter>${WORD})`,
    String.raw`(?<symbol><=|>=|<>|!=|\|\||[-+*/%=<>(),])`,
    String.raw`\S`,
  ].join('|'),
  'gu',
);

/** Never fails: what it does not understand becomes an `unknown` token for the parser to report. */
export function tokensOf(expression: string): Token[] {
  const tokens: Token[] = [];
  // `matchAll` would copy the pattern each time, which costs more than a short expression does.
  for (let match = TOKEN.exec(expression); match; match = TOKEN.exec(expression)) {
    const { kind, value } = classify(match);
    tokens.push({ kind, value, start: match.index, end: match.index + match[0].length });
  }
  return tokens;
}

function classify(match: RegExpMatchArray): Pick<Token, 'kind' | 'value'> {
  const { date, number, text, joined = '', quoted, word, parameter, symbol } = match.groups ?? {};
  if (date !== undefined) return { kind: 'text', value: date };
  if (number !== undefined) return { kind: 'number', value: number };
  if (text !== undefined) return { kind: 'text', value: text.replaceAll("''", "'") };
  if (quoted !== undefined) {
    return { kind: 'quoted-name', value: joined + quoted.replaceAll('""', '"') };
  }
  if (parameter !== undefined) return { kind: 'parameter', value: parameter };
  if (symbol !== undefined) return { kind: 'symbol', value: symbol };
  if (word === undefined) return { kind: 'unknown', value: match[0] };
  const lower = word.toLowerCase();
  return KEYWORDS.has(lower) ? { kind: 'keyword', value: lower } : { kind: 'name', value: word };
}

/** The tokens that name fields, also in an expression that is half typed. */
export function fieldTokensOf(expression: string): Token[] {
  return tokensOf(expression).filter((token, index, tokens) => {
    if (token.kind !== 'name') return token.kind === 'quoted-name';
    const before = tokens[index - 1];
    const after = tokens[index + 1];
    const isType = before?.kind === 'keyword' && before.value === 'as';
    return !isType && !isTypeOfLiteral(token, after) && after?.value !== '(';
  });
}

/** As in `date '2020-12-31'`. */
export function isTypeOfLiteral({ kind, value }: Token, next: Token | undefined): boolean {
  return kind === 'name' && next?.kind === 'text' && /^(date|timestamp)$/i.test(value);
}

export function namesIn(expression: string): string[] {
  return fieldTokensOf(expression).map((token) => token.value);
}

/** Whether the text is a name that needs no quotes in an expression. */
export function isPlainName(text: string): boolean {
  return PLAIN_NAME.test(text) && !KEYWORDS.has(text.toLowerCase());
}
