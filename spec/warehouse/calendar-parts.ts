import { MONTH_NAMES } from '../expression/formats/month-names.ts';
import type { ValueType } from '../expression/value-type.ts';
import { parseFieldType } from '../target/field-type.ts';
import type { TargetField } from '../target/target-model.ts';

/** What a part's expression calls the row's day. In a calendar of months it is the month's first. */
export const DAY = 'd';

interface CalendarPart {
  readonly name: string;
  readonly expression: string;
  readonly type: ValueType;
  /** Its longest value, for the documents and to see whether it fits a field. */
  readonly example: string;
  /** Further names of a field that holds it. */
  readonly aliases: readonly string[];
  /** A month has no one value for it. */
  readonly needsDays: boolean;
}

const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const MONTH_START = "date_trunc(d, 'month')";
// December goes apart, since no month follows 9999-12.
const MONTH_END = `case when month(d) = 12 then make_date(year(d), 12, 31)
  else add_days(make_date(year(d), month(d) + 1, 1), -1) end`;
/** An ISO week belongs to the year of its Thursday. */
const THURSDAY = 'add_days(d, 4 - weekday(d))';

const dayOfYear = (day: string): string => `days_between(make_date(year(${day}), 1, 1), ${day})`;

function named(number: string, names: readonly string[], length?: number): string {
  const branches = names.map((name, at) => `when ${at + 1} then '${name.slice(0, length)}'`);
  return `case ${number} ${branches.join(' ')} end`;
}

type Row = readonly [name: string, expression: string, ValueType, example: string, ...string[]];

const OF_MONTHS: readonly Row[] = [
  ['date', DAY, 'date', '2020-09-30', 'full date', 'day date', 'date value', 'month date'],
  ['year', 'year(d)', 'integer', '2020'],
  ['quarter', 'quarter(d)', 'integer', '3', 'quarter of year'],
  ['quarter name', "concat('Q', quarter(d))", 'text', 'Q3'],
  ['year quarter', "concat(year(d), '-Q', quarter(d))", 'text', '2020-Q3'],
  ['month', 'month(d)', 'integer', '12', 'month of year'],
  ['month name', named('month(d)', MONTH_NAMES), 'text', 'September'],
  ['month abbreviation', named('month(d)', MONTH_NAMES, 3), 'text', 'Sep', 'month short name'],
  ['year month', "format_date(d, 'YYYY-MM')", 'text', '2020-09', 'month label'],
  ['month id', 'year(d) * 100 + month(d)', 'integer', '202009', 'month key'],
  [
    'first day',
    `cast(${MONTH_START} as date)`,
    'date',
    '2020-09-01',
    'month start',
    'first day of month',
  ],
  ['last day', MONTH_END, 'date', '2020-09-30', 'month end', 'last day of month'],
  ['days in month', `day(${MONTH_END})`, 'integer', '30'],
];

const OF_DAYS: readonly Row[] = [
  ['day', 'day(d)', 'integer', '30', 'day of month'],
  ['day of year', `${dayOfYear(DAY)} + 1`, 'integer', '274'],
  ['weekday', 'weekday(d)', 'integer', '3', 'day of week'],
  ['weekday name', named('weekday(d)', WEEKDAYS), 'text', 'Wednesday', 'day name'],
  ['weekday abbreviation', named('weekday(d)', WEEKDAYS, 3), 'text', 'Wed', 'day short name'],
  ['is weekend', 'weekday(d) > 5', 'boolean', 'false', 'weekend'],
  ['iso week', `cast(floor(${dayOfYear(THURSDAY)} / 7) as integer) + 1`, 'integer', '40', 'week'],
  ['iso year', `year(${THURSDAY})`, 'integer', '2020', 'week year', 'iso week year'],
  ['week start', 'add_days(d, 1 - weekday(d))', 'date', '2020-09-28', 'first day of week'],
];

export const CALENDAR_PARTS: readonly CalendarPart[] = [...OF_MONTHS, ...OF_DAYS].map((row) => {
  const [name, expression, type, example, ...aliases] = row;
  return { name, expression, type, example, aliases, needsDays: OF_DAYS.includes(row) };
});

/** The part that the field names, or else the one that it is named after. */
export function calendarPartOf(field: TargetField): CalendarPart | undefined {
  const words = (field.part ?? field.name).toLowerCase().replaceAll('_', ' ').trim();
  const bare = words.replace(/^calendar | (nk|number|num)$/g, '');
  const { kind } = parseFieldType(field.type);
  const implied = field.part ? undefined : BY_TYPE[`${bare} as ${kind}`];
  const wanted = implied ?? bare;
  return CALENDAR_PARTS.find(({ name, aliases }) => name === wanted || aliases.includes(wanted));
}

/** Names that mean another part in a field of this type. */
const BY_TYPE: Readonly<Record<string, string>> = {
  'year month as integer': 'month id',
  'day as date': 'date',
  'month as date': 'first day',
};
