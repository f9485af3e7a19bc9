import type { FieldType } from '../target/field-type.ts';
import { asCase, choicesOf, withChoices } from './choices.ts';
import { dateFormatFault, isDateFormat } from './formats/date-pattern.ts';
import { numberFormatFault } from './formats/number-pattern.ts';
import { literalFault } from './literal.ts';
import { SIGNATURES } from './operators.ts';
import { ExpressionError } from './syntax.ts';
import type { Span } from './tokens.ts';
import { type FieldFacts, nodesOf, type Reading, type Typed } from './typed.ts';
import {
  isConvertible,
  isNumeric,
  TYPE_PHRASES,
  type ValueType,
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
    const digits = type === 'integer' ? value.value?.replace(/\.0+$/, '') : undefined;
    return { ...value, type, value: checkedLiteral(digits ?? value.value, to, value) };
  }
  if (fitsAsItIs(value, to)) return value;

  const span = { start: value.start, end: value.end };
  if (value.type !== 'text') {
    const hasLimit = to.kind === 'text' && to.length !== undefined;
    const from = hasLimit ? convert(value, { kind: 'text' }) : value;
    return { kind: 'convert', value: from, to, type, isLenient: reading.isLenient, ...span };
  }
  if (type === 'text') return { kind: 'convert', value, to, type, ...span };

  if (value.kind === 'convert' && isNumeric(value.value.type) && isNumeric(type)) {
    return convert(value.value, to, { isLenient: reading.isLenient });
  }
  // Each choice is read on its own, since two fields may spell their dates differently.
  if (choicesOf(value).length > 0) {
    // A choice that `try_cast` empties was still the one chosen.
    const choosing = reading.isLenient ? asCase(value) : value;
    return withChoices(choosing, type, (choice) => convert(choice, to, reading));
  }
  if (type === 'time' && spelledLike(value)?.holds === 'datetime' && !isCut(value)) {
    return convert(convert(value, { kind: 'datetime' }, reading), to);
  }
  const format = formatOf(value, to, reading.format);
  return { kind: 'convert', value, to, type, format, isLenient: reading.isLenient, ...span };
}

export function checkedLiteral(text: string | null, type: FieldType, span: Span): string | null {
  const fault = text !== null && literalFault(text, type);
  if (fault) throw new ExpressionError(fault, span);
  return text;
}

function fitsAsItIs(value: Typed, to: FieldType): boolean {
  if (value.type !== valueTypeOf(to)) return false;
  if (to.kind === 'text') return to.length === undefined;
  if (to.kind === 'decimal') return to.precision === undefined;
  // A function that counts something stays far below 32 bits.
  const signature = value.kind === 'call' ? SIGNATURES[value.name] : undefined;
  const isSmall = signature?.result === 'integer' && !signature.isLarge;
  return isSmall || to.kind === widestFieldType(value.type).kind;
}

/** The field whose text the value is, or a part of it. */
export function spelledLike(value: Typed): (FieldFacts & Span) | undefined {
  if (value.kind === 'field') return value;
  const [only, second] = choicesOf(value).filter((choice) => choice.kind !== 'literal');
  if (only && !second) return spelledLike(only);
  const [first] = value.kind === 'call' && keepsFormat(value) ? value.args : [];
  return first && spelledLike(first);
}

function keepsFormat({ name, args }: Extract<Typed, { kind: 'call' }>): boolean {
  const keeps = SIGNATURES[name].keepsFormat;
  if (keeps !== 'where it only removes') return keeps === true;
  const replacement = args.at(-1);
  return replacement?.kind === 'literal' && !replacement.value;
}

/** Such a part of a date and time may be its time alone. */
function isCut(value: Typed): boolean {
  const cuts = (node: Typed): boolean =>
    node.kind === 'call' && !['trim', 'left', 'nullif'].includes(node.name) && keepsFormat(node);
  return nodesOf(value).some(cuts);
}

function formatOf(value: Typed, to: FieldType, given: string | undefined): string | undefined {
  const field = spelledLike(value);
  const format = given ?? field?.format;
  const isForDate = to.kind.startsWith('date');
  const isForNumber = isNumeric(valueTypeOf(to));
  // A field of dates such as 20201231 can still be read as a plain number.
  if (!format || (!given && !isForDate && (!isForNumber || isDateFormat(format)))) return undefined;
  const fault = isForDate ? dateFormatFault(format) : numberFormatFault(format);
  if (!fault) return format;
  throw field && !given ? new FormatError(fault, field) : new ExpressionError(fault, value);
}

export function asText(value: Typed): Typed {
  return convert(value, { kind: 'text' });
}

export function asDatetime(value: Typed): Typed {
  return convert(value, { kind: 'datetime' });
}

export function asCondition(value: Typed): Typed {
  return convert(value, { kind: 'boolean' });
}

export function asType(value: Typed, type: ValueType): Typed {
  return convert(value, widestFieldType(type));
}
