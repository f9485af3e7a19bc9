import memoize from 'memoize';

/** What a target field can hold, whichever database's words its model uses. */
export type FieldType =
  | { readonly kind: 'integer' | 'bigint' | 'float' | 'boolean' | 'date' | 'datetime' | 'time' }
  /** Without `precision` and `scale` where the model gives none, as in `numeric`. */
  | { readonly kind: 'decimal'; readonly precision?: number; readonly scale?: number }
  /** Without `length` where there is no limit. */
  | { readonly kind: 'text'; readonly length?: number };

export const TEXT: FieldType = { kind: 'text' };
export const INTEGER: FieldType = { kind: 'integer' };
export const BIGINT: FieldType = { kind: 'bigint' };
export const DOUBLE: FieldType = { kind: 'float' };
export const DATE: FieldType = { kind: 'date' };
export const DATETIME: FieldType = { kind: 'datetime' };
export const TIME: FieldType = { kind: 'time' };

const SPELLINGS: readonly (readonly [FieldType['kind'], RegExp])[] = [
  ['bigint', /^(big ?int(eger)?|int8|int64|long$|bigserial)\b/],
  ['integer', /^((tiny|small|medium)?int(eger)?|int[24]|serial)\b/],
  ['decimal', /^(decimal|dec|numeric|number|money)\b/],
  ['float', /^(float\d*|double|real)\b/],
  ['boolean', /^(bool(ean)?|bit)\b/],
  ['datetime', /^((small)?date ?time|timestamp)/],
  ['date', /^date\b/],
  ['time', /^time\b/],
];

/**
 * Reads a declared type such as `varchar(50)`. An unknown type is text, which loses nothing.
 * Every use of a field asks for its type, and a spec has few distinct ones.
 */
export const parseFieldType = memoize(readType);

function readType(declared: string): FieldType {
  const spelling = declared.trim().toLowerCase();
  const kind = SPELLINGS.find(([, pattern]) => pattern.test(spelling))?.[0] ?? 'text';
  const [, size, scale = '0'] = /\(\s*(\d+)\s*(?:,\s*(\d+))?/.exec(spelling) ?? [];

  if (size && kind === 'decimal') return { kind, precision: Number(size), scale: Number(scale) };
  if (size && kind === 'text') return { kind, length: Number(size) };
  return { kind };
}
