import type { FieldType } from '../../../spec/target/field-type.ts';
import type { Template } from '../dialect.ts';
import { indent, isOneLiner, printList } from '../layout.ts';

export type DatePart = 'year' | 'month' | 'day' | 'hour' | 'minute' | 'second';

/**
 * The few things that each database says in its own way, from which the rest is built. Each takes
 * and gives SQL, may give empty text, and unless it says otherwise gets only values that it can
 * take. Patterns, replacements and paths are plain text.
 */
export interface Basics {
  text(value: string): string;
  typeName(type: FieldType): string;
  cast(value: string, type: FieldType): string;
  /** Casts text to a number, where `case` does not surely keep a cast from text that is none. */
  tryCast?(text: string, type: FieldType): string;
  /** Null for empty text. */
  orNull(text: string): string;
  /** Null if any is null. */
  join: Template;
  /** Skips nulls. */
  concat: Template;
  length(text: string): string;
  substring(text: string, start: string, length: string): string;
  /** From 1, or 0. */
  position(text: string, part: string): string;
  /** Without the spaces around it. */
  trim(text: string): string;
  /** Without one character, as often as it comes at the end. */
  trimEnd(text: string, character: string): string;
  /** Whether any part of the text fits. */
  matches(text: string, pattern: string): string;
  /** A group of the first match, or with 0 all of it. Null where that is none or empty. */
  extract(text: string, pattern: string, group: number): string;
  replaceAll(text: string, pattern: string, replacement: string): string;
  ceil(number: string): string;
  log10(number: string): string;
  remainder(a: string, b: string): string;
  /** A double of up to 15 digits, which `exact` is as a decimal, as text without an exponent or zeros at its end. */
  decimalText?(double: string, exact: string): string;
  /** Whether a cast to a decimal may refuse text with an exponent. */
  readonly decimalsLackExponent?: boolean;
  /** As a whole number. */
  datePart(unit: DatePart, datetime: string): string;
  addDays(date: string, days: string): string;
  addSeconds(datetime: string, seconds: string): string;
  /** The session's local date and time, in whole seconds. */
  readonly now: string;
  daysBetween(start: string, end: string): string;
  /** From `2020-1-31`, which may go on as ` 9:05:00.5`. Null for a day that does not exist. */
  datetimeFromIso(text: string): string;
  dateText(date: string): string;
  /** With six decimals. */
  datetimeText(datetime: string): string;
  /** Otherwise a time of day is held as text, in which it sorts rightly. */
  readonly hasTime: boolean;
  readonly true: string;
  readonly false: string;
}

export const MAX_PRECISION = 38;

export function decimal(precision: number, scale = 0): FieldType {
  return { kind: 'decimal', precision, scale };
}

export function call(name: string): Template {
  return (...args) => `${name}(${printList(args)})`;
}

export function infix(operator: string): Template {
  return (...args) => args.join(` ${operator} `);
}

/** In brackets, and where it is long, one operand a line. */
export function chain(operator: string): Template {
  return (...args) => {
    const line = args.join(` ${operator} `);
    return isOneLiner(line) ? `(${line})` : `(\n${indent(args.join(`\n${operator} `))}\n)`;
  };
}

/** The number that SQL stands for, if it is one written out. */
export function constantOf(sql: string): number | undefined {
  return /^-?\d+(\.\d+)?$/.test(sql) ? Number(sql) : undefined;
}

const USUAL_WORDS: Readonly<Record<FieldType['kind'], string>> = {
  text: 'varchar',
  integer: 'integer',
  bigint: 'bigint',
  float: 'double',
  decimal: 'decimal',
  boolean: 'boolean',
  date: 'date',
  datetime: 'timestamp',
  time: 'time',
};

/** Those that differ from the usual ones. */
interface TypeWords extends Partial<typeof USUAL_WORDS> {
  /** Text with a limit. Without it, or where it gives nothing, there is no limit. */
  varchar?(length: number): string | undefined;
}

/** A decimal without a precision is a double: a bare `decimal` would keep few decimals or none. */
export function typeNames(own: TypeWords = {}): Basics['typeName'] {
  const words = { ...USUAL_WORDS, ...own };
  return (type) => {
    if (type.kind === 'text') return (type.length && words.varchar?.(type.length)) || words.text;
    if (type.kind !== 'decimal') return words[type.kind];
    if (!type.precision) return words.float;
    const precision = Math.min(type.precision, MAX_PRECISION);
    return `${words.decimal}(${precision}, ${type.scale ?? 0})`;
  };
}

type Standard =
  | 'typeName'
  | 'cast'
  | 'orNull'
  | 'join'
  | 'concat'
  | 'length'
  | 'substring'
  | 'position'
  | 'trim'
  | 'trimEnd'
  | 'ceil'
  | 'log10'
  | 'remainder'
  | 'datePart'
  | 'hasTime'
  | 'true'
  | 'false';

/** What most databases say alike. */
export function standardBasics(typeName: Basics['typeName']): Pick<Basics, Standard> {
  return {
    typeName,
    cast: (value, type) => `cast(${value} as ${typeName(type)})`,
    orNull: (text) => `nullif(${text}, '')`,
    join: chain('||'),
    concat: (...texts) => chain('||')(...texts.map((text) => `coalesce(${text}, '')`)),
    length: call('length'),
    substring: call('substr'),
    position: (text, part) => `position(${part} in ${text})`,
    trim: (text) => `trim(${text}, ' ')`,
    trimEnd: (text, character) => `rtrim(${text}, '${character}')`,
    ceil: call('ceil'),
    log10: call('log10'),
    remainder: call('mod'),
    datePart: (unit, datetime) => `${unit}(${datetime})`,
    hasTime: true,
    true: 'true',
    false: 'false',
  };
}
