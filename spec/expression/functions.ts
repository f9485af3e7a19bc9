import type { ValueType } from './value-type.ts';

/**
 * Parameters marked `alike` share one type, which is also an `alike` result's. `compared` and
 * `ordered` ones do too, and fields among them are read as what the profile found in them.
 * `numeric` ones are whole numbers if all of them are.
 */
export type Parameter = ValueType | 'alike' | 'compared' | 'ordered' | 'numeric';

export interface Signature {
  readonly parameters: readonly Parameter[];
  /** What the last argument is where it is left out. */
  readonly lastDefault?: number;
  /** The last parameter may be given any number of times. */
  readonly repeats?: true;
  readonly result: ValueType | 'alike';
  /** Some arguments give no result, as a 13th month does. Such a row is rejected. */
  readonly canFail?: true;
  /** The result is spelled like the first argument, so it is read in that field's format. */
  readonly keepsFormat?: true;
  /** For documents. `{0}` is the first argument, `{1…}` the second and all after it. */
  readonly phrase: string;
}

export interface FunctionEntry extends Signature {
  /** For completion and the manual, such as `left(text, length)`. */
  readonly usage: string;
}

/** Every function that an expression can call. Each dialect has a template for each. */
export const FUNCTIONS = {
  year: {
    usage: 'year(date)',
    phrase: 'the year of {0}',
    parameters: ['date'],
    result: 'integer',
  },
  month: {
    usage: 'month(date)',
    phrase: 'the month of {0}',
    parameters: ['date'],
    result: 'integer',
  },
  day: {
    usage: 'day(date)',
    phrase: 'the day of the month of {0}',
    parameters: ['date'],
    result: 'integer',
  },
  make_date: {
    usage: 'make_date(year, month, day)',
    phrase: 'the date with year {0}, month {1} and day {2}',
    parameters: ['integer', 'integer', 'integer'],
    result: 'date',
    canFail: true,
  },
  make_datetime: {
    usage: 'make_datetime(date, time)',
    phrase: 'the day {0} at the time {1}',
    parameters: ['date', 'time'],
    result: 'datetime',
  },
  add_days: {
    usage: 'add_days(date, days)',
    phrase: 'the date {1} days after {0}',
    parameters: ['date', 'integer'],
    result: 'date',
    canFail: true,
  },
  days_between: {
    usage: 'days_between(start, end)',
    phrase: 'the number of days from {0} to {1}',
    parameters: ['date', 'date'],
    result: 'integer',
  },
  upper: {
    usage: 'upper(text)',
    phrase: '{0} in upper case',
    parameters: ['text'],
    result: 'text',
  },
  lower: {
    usage: 'lower(text)',
    phrase: '{0} in lower case',
    parameters: ['text'],
    result: 'text',
  },
  trim: {
    usage: 'trim(text)',
    phrase: '{0} without spaces around it',
    parameters: ['text'],
    result: 'text',
    keepsFormat: true,
  },
  length: {
    usage: 'length(text)',
    phrase: 'the number of characters in {0}',
    parameters: ['text'],
    result: 'integer',
  },
  left: {
    usage: 'left(text, length)',
    phrase: 'the first {1} characters of {0}',
    parameters: ['text', 'integer'],
    result: 'text',
    keepsFormat: true,
  },
  right: {
    usage: 'right(text, length)',
    phrase: 'the last {1} characters of {0}',
    parameters: ['text', 'integer'],
    result: 'text',
  },
  substring: {
    usage: 'substring(text, start, length)',
    phrase: '{2} characters of {0} from position {1}',
    parameters: ['text', 'integer', 'integer'],
    result: 'text',
  },
  split_part: {
    usage: 'split_part(text, separator, number)',
    phrase: 'part {2} of {0}, split at {1}',
    parameters: ['text', 'text', 'integer'],
    result: 'text',
    keepsFormat: true,
  },
  replace: {
    usage: 'replace(text, old, new)',
    phrase: '{0} with {1} replaced by {2}',
    parameters: ['text', 'text', 'text'],
    result: 'text',
  },
  concat: {
    usage: 'concat(text, text, …)',
    phrase: '{0…} joined, skipping empty ones',
    parameters: ['text', 'text'],
    repeats: true,
    result: 'text',
  },
  abs: {
    usage: 'abs(number)',
    phrase: '{0} without its sign',
    parameters: ['numeric'],
    result: 'alike',
    canFail: true,
  },
  round: {
    usage: 'round(number, decimals)',
    phrase: '{0} rounded to {1} decimals',
    parameters: ['number', 'integer'],
    lastDefault: 0,
    result: 'number',
    canFail: true,
  },
  floor: {
    usage: 'floor(number)',
    phrase: '{0} rounded down',
    parameters: ['number'],
    result: 'number',
  },
  ceil: {
    usage: 'ceil(number)',
    phrase: '{0} rounded up',
    parameters: ['number'],
    result: 'number',
  },
  coalesce: {
    usage: 'coalesce(value, value, …)',
    phrase: 'the first of {0…} that is not empty',
    parameters: ['alike', 'alike'],
    repeats: true,
    result: 'alike',
  },
  nullif: {
    usage: 'nullif(value, blank)',
    phrase: '{0}, or nothing where it is {1}',
    parameters: ['alike', 'alike'],
    result: 'alike',
    keepsFormat: true,
  },
  least: {
    usage: 'least(value, value, …)',
    phrase: 'the least of {0…}',
    parameters: ['ordered', 'ordered'],
    repeats: true,
    result: 'alike',
  },
  greatest: {
    usage: 'greatest(value, value, …)',
    phrase: 'the greatest of {0…}',
    parameters: ['ordered', 'ordered'],
    repeats: true,
    result: 'alike',
  },
} as const satisfies Record<string, FunctionEntry>;

export type FunctionName = keyof typeof FUNCTIONS;

export function isFunctionName(name: string): name is FunctionName {
  return Object.hasOwn(FUNCTIONS, name);
}
