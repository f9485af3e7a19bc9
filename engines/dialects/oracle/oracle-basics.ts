import { parseReplacement } from '../../../spec/expression/formats/replacement.ts';
import { Failure } from '../../../spec/failure.ts';
import { onlyIf } from '../layout.ts';
import { type Basics, call, chain, standardBasics, typeNames } from '../portable/basics.ts';
import { groupNumber, POSIX_STYLE, printPattern, printReplacement } from '../print-pattern.ts';
import { literalInPieces, quoteLiteral } from '../quote.ts';

const STYLE = { ...POSIX_STYLE, escapesInSets: false };
const LONGEST_VARCHAR = 4000;
const LONGEST_PATTERN = 512;
const LAST_GROUP = 9;
/** A bare `''` has no length, and so cannot be a table's column. */
export const EMPTY = "cast('' as varchar2(1))";

/** SQL*Plus would end a statement at a line of a literal that ends in `;`. */
function text(value: string): string {
  if (value === '') return EMPTY;
  const pieces = literalInPieces(value, quoteLiteral, (code) => `chr(${code})`);
  return pieces.length > 1 ? chain('||')(...pieces) : pieces.join('');
}

function regex(pattern: string, groups: readonly number[] = []): string {
  const printed = printPattern(pattern, STYLE);
  const isShort = new TextEncoder().encode(printed).length <= LONGEST_PATTERN;
  if (isShort && groups.every((it) => groupNumber(pattern, it, STYLE) <= LAST_GROUP)) {
    return text(printed);
  }
  throw new Failure(
    `Oracle takes a regular expression of up to ${LONGEST_PATTERN} bytes, and gives only its first ` +
      `${LAST_GROUP} groups, (?:…) included. Split this one: ${pattern}`,
  );
}

const standard = standardBasics(
  typeNames({
    text: `varchar2(${LONGEST_VARCHAR})`,
    integer: 'number(10)',
    bigint: 'number(19)',
    float: 'binary_double',
    decimal: 'number',
    boolean: 'number(1)',
    datetime: 'timestamp(6)',
    time: 'varchar2(15)',
    varchar: (length) => (length <= LONGEST_VARCHAR ? `varchar2(${length} char)` : undefined),
  }),
);

/** Empty text is null in Oracle, and `||` skips it. */
export const ORACLE_BASICS: Basics = {
  ...standard,
  text,
  hasTime: false,
  true: '1',
  false: '0',
  // A date would keep its time of day.
  cast: (value, type) => {
    const sql = standard.cast(value, type);
    return type.kind === 'date' && !/^('|null$)/.test(value) ? `trunc(${sql})` : sql;
  },
  orNull: (value) => value,
  concat: chain('||'),
  position: call('instr'),
  trim: call('trim'),
  matches: (value, pattern) => `regexp_like(${value}, ${regex(pattern)}, 'c')`,
  extract: (value, pattern, group) =>
    `regexp_substr(${value}, ${regex(pattern, [group])}, 1, 1, 'c', ${groupNumber(pattern, group, STYLE)})`,
  replaceAll: (value, pattern, by) => {
    const replacement = text(printReplacement(pattern, by, STYLE));
    const groups = parseReplacement(by).filter((part) => typeof part === 'number');
    return `regexp_replace(${value}, ${regex(pattern, groups)}, ${replacement}, 1, 0, 'c')`;
  },
  log10: (number) => `log(10, ${number})`,
  decimalText: (_, exact) =>
    `rtrim(to_char(${exact}, 'FM${'9'.repeat(15)}0.${'9'.repeat(23)}'), '.')`,
  datePart: (unit, datetime) => `floor(extract(${unit} from cast(${datetime} as timestamp)))`,
  addDays: (date, days) => `(${date} + ${days})`,
  addSeconds: (datetime, seconds) => `(${datetime} + numtodsinterval(${seconds}, 'SECOND'))`,
  now: 'cast(current_date as timestamp(6))',
  daysBetween: (start, end) => `(${end} - ${start})`,
  datetimeFromIso: (iso) =>
    `cast(${iso} as timestamp default null on conversion error, 'YYYY-MM-DD HH24:MI:SS.FF')`,
  dateText: (date) => `to_char(${date}, 'YYYY-MM-DD')`,
  datetimeText: (datetime) => `to_char(${datetime}, 'YYYY-MM-DD HH24:MI:SS.FF6')`,
};

/** A literal, or what falls back on empty text, which Oracle would take for null. */
function isNeverNull(sql: string): boolean {
  const fallsBack = sql.replace(/\s+/g, ' ').replace(/ \)$/, ')');
  return (
    sql.startsWith("'") ||
    sql === EMPTY ||
    (sql.startsWith('coalesce(') && fallsBack.endsWith(`, ${EMPTY})`)) ||
    (sql.startsWith('case') && fallsBack.endsWith(`else ${EMPTY} end`))
  );
}

/** The result where none of the values is null. */
export function unlessNull(values: readonly string[], result: string): string {
  const tests = values.filter((it) => !isNeverNull(it)).map((it) => `${it} is not null`);
  return tests.length > 0 ? onlyIf(tests.join('\n  and '), result) : result;
}
