import type { FieldType } from '../target/field-type.ts';
import { dateFormatFault, isDateFormat } from './date-pattern.ts';
import { isLiteralOf } from './literal.ts';
import { numberFormatFault } from './number-pattern.ts';
import { SIGNATURES } from './operators.ts';
import { ExpressionError } from './syntax.ts';
import type { Span } from './tokens.ts';
import type { FieldFacts, Reading, Typed } from './typed.ts';
import {
  fieldTypePhrase,
  isConvertible,
  TYPE_PHRASES,
  valueTypeOf,
  widestFieldType,
} from './value-type.ts';

/** The remedy lies in the format of a source field, not in the expression. */
export class FormatError extends ExpressionError {
  readonly field: string;

  constructor(message: string, field: FieldFacts & Span) {
    super(message, field);
    this.field = field.name;
  }
}

/** The value as one of the type. Throws an `ExpressionError` where it can never be one. */
export function convert(value: Typed, to: FieldType, reading: Reading = {}): Typed {
  const type = valueTypeOf(to);
  if (value.kind === 'literal' && value.value === null) return { ...value, type };
  if (!isConvertible(value.type, type)) {
    const message = `This is ${TYPE_PHRASES[value.type]}, but ${TYPE_PHRASES[type]} is needed.`;
    throw new ExpressionError(message, value);
  }
  if (value.kind === 'literal' && value.type !== 'boolean' && !reading.format) {
    return { ...value, type, value: checkedLiteral(value.value, to, value) };
  }
  if (fitsAsItIs(value, to)) return value;

  const span = { start: value.start, end: value.end };
  if (value.type !== 'text') {
    const hasLimit = to.kind === 'text' && to.length !== undefined;
    const from = hasLimit ? convert(value, { kind: 'text' }) : value;
    return { kind: 'convert', value: from, to, type, isLenient: reading.isLenient, ...span };
  }
  if (type === 'text') return { kind: 'convert', value, to, type, ...span };

  // Each choice is read on its own, since two fields may spell their dates differently.
  const each = (choice: Typed): Typed => convert(choice, to, reading);
  if (value.kind === 'call' && value.name === 'coalesce') {
    return { ...value, type, args: value.args.map(each) };
  }
  if (value.kind === 'case') {
    const branches = value.branches.map(({ when, result }) => ({ when, result: each(result) }));
    return { ...value, type, branches, otherwise: value.otherwise && each(value.otherwise) };
  }
  if (type === 'time' && spelledLike(value)?.holds === 'datetime') {
    return convert(convert(value, { kind: 'datetime' }, reading), to);
  }
  const format = formatOf(value, to, reading.format);
  return { kind: 'convert', value, to, type, format, isLenient: reading.isLenient, ...span };
}

export function checkedLiteral(text: string | null, type: FieldType, span: Span): string | null {
  if (text === null || isLiteralOf(text, type)) return text;
  const remedy = type.kind.startsWith('date') ? ' Write it as 2020-12-31.' : '';
  throw new ExpressionError(`"${text}" is not ${fieldTypePhrase(type)}.${remedy}`, span);
}

function fitsAsItIs(value: Typed, to: FieldType): boolean {
  if (value.type !== valueTypeOf(to)) return false;
  if (to.kind === 'text') return to.length === undefined;
  if (to.kind === 'decimal') return to.precision === undefined;
  // A function that counts something stays far below 32 bits.
  const isSmall = value.kind === 'call' && SIGNATURES[value.name].result === 'integer';
  return isSmall || to.kind === widestFieldType(value.type).kind;
}

/** The field whose text the value is, or a part of it. */
export function spelledLike(value: Typed): (FieldFacts & Span) | undefined {
  if (value.kind === 'field') return value;
  const [first] = value.kind === 'call' && SIGNATURES[value.name].keepsFormat ? value.args : [];
  return first && spelledLike(first);
}

function formatOf(value: Typed, to: FieldType, given: string | undefined): string | undefined {
  const field = spelledLike(value);
  const format = given ?? field?.format;
  const isForDate = to.kind.startsWith('date');
  const isForNumber = ['integer', 'number'].includes(valueTypeOf(to));
  // A field of dates such as 20201231 can still be read as a plain number.
  if (!format || (!given && !isForDate && (!isForNumber || isDateFormat(format)))) return undefined;
  const fault = isForDate ? dateFormatFault(format) : numberFormatFault(format);
  if (!fault) return format;
  throw field && !given ? new FormatError(fault, field) : new ExpressionError(fault, value);
}
