import { timeShape } from '../../../engines/dialects/date-shape.ts';
import { mayDoubleSpaces, piecesOf } from '../../../spec/expression/formats/date-pattern.ts';
import { MONTH_NAMES } from '../../../spec/expression/formats/month-names.ts';
import { NUMBER_FORMATS } from '../../../spec/profile/number-format.ts';
import type { FileType } from '../../../spec/profile/scan-report.ts';
import { remembered } from '../../../spec/remembered.ts';

/** One way to read a field's values. */
export interface Reading {
  readonly type: FileType;
  readonly format?: string;
  /** A regular expression for a whole value, which means the same in JavaScript and in SQL. */
  readonly pattern: string;
  /** What its values begin with. Readings share these, which spares compiling most patterns. */
  readonly start?: string;
  /** Readings with the same key give different results for the same text. */
  readonly rivalry?: string;
  /** What some value must hold for the reading to be tried. */
  readonly sign?: string;
}

// With a leading zero or more than 18 digits, it is a code.
const WHOLE = String.raw`(?:0|[1-9]\d{0,17})`;
// `12E3` is a code too.
const EXPONENT = String.raw`(?:e\d{1,3}|[eE][+-]\d{1,3})`;

const MONTHS = MONTH_NAMES.flatMap((name) => [name.slice(0, 3), name]).map(inEitherCase);

const PARTS: Readonly<Record<string, string>> = {
  YYYY: String.raw`\d{4}`,
  YY: String.raw`\d\d`,
  MON: `(?:${MONTHS.join('|')})`,
  MM: '(?:0?[1-9]|1[0-2])',
  DD: String.raw`(?:0?[1-9]|[12]\d|3[01])`,
  '.': String.raw`\.`,
};

const TIMES = [
  ' HH:MI:SS',
  'THH:MI:SS',
  ':HH:MI:SS',
  ' HH:MI:SS AM',
  ' HH:MI:SSAM',
  ' HH.MI.SS',
  ' HH.MI.SS AM',
  // As browsers and Java write them.
  ', HH:MI:SS',
  ', HH:MI:SS AM',
];

const PACKED_DATE = String.raw`(?:1[89]|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])`;

const DATES = [
  ...['-', '/', '.'].flatMap((separator) =>
    ['YYYY-MM-DD', 'DD-MM-YYYY', 'MM-DD-YYYY'].map((date) => date.replaceAll('-', separator)),
  ),
  'DD/MM/YY',
  'MM/DD/YY',
  'DD-MM-YY',
  'MM-DD-YY',
  'DD.MM.YY',
  'DD MON YYYY',
  'DD-MON-YYYY',
  'DD/MON/YYYY',
  'DDMONYYYY',
  'DD-MON-YY',
  'DD MON YY',
  'MON DD, YYYY',
  'MON DD YYYY',
  'YYYY-MON-DD',
];

const SPELLINGS = ['', ...TIMES].flatMap((time) => DATES.map((date) => ({ date, time })));

/** Web pages have the first, and Unicode's English has the second before AM and PM. */
const NO_BREAK = /[\u00a0\u202f]/;

export const READINGS: readonly Reading[] = [
  { type: 'DATE', format: 'YYYYMMDD', pattern: PACKED_DATE },
  {
    type: 'DATETIME',
    format: 'YYYYMMDDHHMISS',
    pattern: String.raw`${PACKED_DATE}(?:[01]\d|2[0-3])[0-5]\d[0-5]\d`,
  },
  { type: 'INT', pattern: `[+-]?${WHOLE}` },
  ...Object.entries(NUMBER_FORMATS).map(([format, { point, thousands }]) => ({
    type: 'REAL' as const,
    format,
    pattern: decimal(point, thousands),
    // The sign that could be either a point or a separator of thousands.
    rivalry: thousands || point,
    // Without a fraction, `123 456 789` may as well be a code or a phone number.
    sign: /\s/.test(thousands) ? point : undefined,
  })),
  ...SPELLINGS.map(({ date, time }) => dateReading(date, time)),
];

const compiled = new Map<string, RegExp>();

export function fits({ start, pattern }: Reading, value: string): boolean {
  return (!start || matches(start, '', value)) && matches(pattern, '$', value);
}

/** The first that fits all of a field's values is its type. */
export function readingsFor(values: readonly string[]): Reading[] {
  const spaces = values.find((value) => NO_BREAK.test(value))?.replace(/\S/g, '');
  return [
    ...READINGS.filter(({ sign }) => !sign || values.some((value) => value.includes(sign))),
    ...(spaces ? datesWithSpaces(spaces) : []),
  ];
}

/** The dates whose formats have as many spaces, with these in their place. */
const datesWithSpaces = remembered((spaces): Reading[] =>
  SPELLINGS.flatMap(({ date, time }) => {
    const words = (date + time).split(' ');
    if (words.length !== spaces.length + 1) return [];
    const format = words.map((word, at) => word + (spaces[at] ?? '')).join('');
    return dateReading(format.slice(0, date.length), format.slice(date.length));
  }),
);

function matches(pattern: string, end: string, value: string): boolean {
  const known = compiled.get(pattern);
  if (known) return known.test(value);
  compiled.set(pattern, new RegExp(`^(?:${pattern})${end}`));
  return matches(pattern, end, value);
}

function inEitherCase(word: string): string {
  return word.replace(/./g, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
}

function decimal(point: string, thousands: string): string {
  const whole = thousands ? `(?:${WHOLE}|[1-9]\\d{0,2}(?:[${thousands}]\\d{3}){1,5})` : WHOLE;
  const fraction = `[${point}]\\d+(?:E\\d{1,3})?`;
  return `[+-]?(?:${whole}(?:${fraction})?|${fraction})${EXPONENT}?`;
}

function dateReading(date: string, time: string): Reading {
  // `1.2.10` is a section or a version, unless it is padded.
  const part = (piece: string): string =>
    (PARTS[piece] ?? piece).replace('0?', date === 'DD.MM.YY' ? '0' : '0?');
  const format = date + time;
  const spaced = (shape: string): string =>
    mayDoubleSpaces(date) ? shape.replaceAll(' ', ' {1,2}') : shape;
  return {
    type: time ? 'DATETIME' : 'DATE',
    format,
    pattern: spaced(piecesOf(date).map(part).join('')) + timeShape(format),
    start: spaced(
      date
        .replace(/MON/, '[A-Za-z]+')
        .replace(/Y+|MM|DD/g, '\\d+')
        .replaceAll('.', '[.]'),
    ),
    rivalry: format.replace(/MM|DD/g, ''),
  };
}
