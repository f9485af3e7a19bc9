import { piecesOf } from '../../../spec/expression/formats/date-pattern.ts';
import {
  type DateUnit,
  dateUnit,
  isOfMonths,
  MONTHS_IN,
  SECONDS_IN,
} from '../../../spec/expression/formats/date-unit.ts';
import { MONTH_NAMES } from '../../../spec/expression/formats/month-names.ts';
import { DATE, DATETIME, TEXT, TIME } from '../../../spec/target/field-type.ts';
import type { Scalar } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  conversion,
  dayOf,
  equal,
  integer,
  literal,
  NULL,
  text,
} from '../tree/scalars.ts';

// Databases disagree on the end of a month, on weeks and on what a difference counts. So these are
// worked out from the parts of a date, in whole numbers.

/** Gives a value a column, so that it is worked out once. */
export type Keep = (value: Scalar) => Scalar;
export type Derivation = (args: readonly Scalar[], keep: Keep) => Scalar;

const A_MONDAY = literal('2001-01-01', DATE);
const ZERO = integer(0);

const plus = (a: Scalar, b: Scalar | number): Scalar =>
  call('plus', a, typeof b === 'number' ? integer(b) : b);
const minus = (a: Scalar, b: Scalar | number): Scalar =>
  call('minus', a, typeof b === 'number' ? integer(b) : b);
const times = (a: Scalar, by: number): Scalar => (by === 1 ? a : call('times', a, integer(by)));
const over = (a: Scalar, by: number): Scalar => (by === 1 ? a : call('quotient', a, integer(by)));
/** Never below zero. */
const rest = (a: Scalar, by: number): Scalar => minus(a, times(over(a, by), by));

function timeOfDay(value: Scalar): Scalar {
  return conversion(value, 'datetime', TIME);
}

function atMidnight(value: Scalar): Scalar {
  return conversion(value, 'date', DATETIME);
}

function unitOf(word: Scalar | undefined): DateUnit {
  return (word?.kind === 'literal' && dateUnit(word.value)) || 'day';
}

function secondOfDay(datetime: Scalar): Scalar {
  const minutes = plus(times(call('hour', datetime), 60), call('minute', datetime));
  return plus(times(minutes, 60), call('second', datetime));
}

export function monthsSinceZero(date: Scalar): Scalar {
  return plus(times(call('year', date), 12), minus(call('month', date), 1));
}

function daysSinceMonday(date: Scalar, keep: Keep): Scalar {
  return rest(keep(call('days_between', A_MONDAY, date)), 7);
}

function yearAndMonth(sinceZero: Scalar, keep: Keep): [Scalar, Scalar] {
  const months = keep(sinceZero);
  return [keep(over(months, 12)), keep(plus(rest(months, 12), 1))];
}

function daysInMonth(year: Scalar, month: Scalar): Scalar {
  const isEvery = (years: number): Scalar => equal(call('whole %', year, integer(years)), ZERO);
  const isLeap = all(isEvery(4), call('or', call('not', isEvery(100)), isEvery(400)));
  const isFebruary = equal(month, integer(2));
  return choose(
    [
      { when: call('in', month, ...[4, 6, 9, 11].map(integer)), result: integer(30) },
      { when: all(isFebruary, isLeap), result: integer(29) },
      { when: isFebruary, result: integer(28) },
    ],
    integer(31),
  );
}

/** The first and the last day of the month that lies `count` months after the date's. */
export function monthBounds(date: Scalar, count: Scalar, keep: Keep): [Scalar, Scalar] {
  const [year, month] = yearAndMonth(plus(monthsSinceZero(date), count), keep);
  const lastDay = keep(daysInMonth(year, month));
  return [call('make_date', year, month, integer(1)), call('make_date', year, month, lastDay)];
}

/** A day that the month lacks becomes its last. */
export function addMonths(datetime: Scalar, count: Scalar, keep: Keep): Scalar {
  const [year, month] = yearAndMonth(plus(monthsSinceZero(datetime), count), keep);
  const lastDay = daysInMonth(year, month);
  const day = keep(call('least', keep(call('day', datetime)), keep(lastDay)));
  return call('make_datetime', keep(call('make_date', year, month, day)), timeOfDay(datetime));
}

function addSeconds(datetime: Scalar, seconds: Scalar, keep: Keep): Scalar {
  const days = keep(over(plus(secondOfDay(datetime), seconds), SECONDS_IN.day));
  const date = keep(call('add_days', dayOf(datetime), days));
  const sameTime = call('make_datetime', date, timeOfDay(datetime));
  return call('add seconds', sameTime, minus(seconds, times(days, SECONDS_IN.day)));
}

/** Whole months, as an age is counted: the last one ends on the day and time of the start. */
function monthsBetween(start: Scalar, end: Scalar, keep: Keep): Scalar {
  const withinMonth = (datetime: Scalar): Scalar =>
    plus(times(call('day', datetime), SECONDS_IN.day), secondOfDay(datetime));
  const months = keep(minus(monthsSinceZero(end), monthsSinceZero(start)));
  const ahead = keep(minus(withinMonth(end), withinMonth(start)));
  return choose(
    [
      { when: all(call('>', months, ZERO), call('<', ahead, ZERO)), result: minus(months, 1) },
      { when: all(call('<', months, ZERO), call('>', ahead, ZERO)), result: plus(months, 1) },
    ],
    months,
  );
}

function secondsBetween(start: Scalar, end: Scalar): Scalar {
  const days = call('days_between', dayOf(start), dayOf(end));
  return plus(times(days, SECONDS_IN.day), minus(secondOfDay(end), secondOfDay(start)));
}

function startOf(datetime: Scalar, unit: DateUnit, keep: Keep): Scalar {
  const date = dayOf(datetime);
  if (unit === 'day') return atMidnight(date);
  if (unit !== 'week' && !isOfMonths(unit)) {
    const seconds = times(over(secondOfDay(datetime), SECONDS_IN[unit]), SECONDS_IN[unit]);
    return call('add seconds', atMidnight(date), seconds);
  }
  if (unit === 'week') {
    return atMidnight(call('add_days', date, keep(minus(ZERO, daysSinceMonday(date, keep)))));
  }
  const months = times(over(minus(call('month', date), 1), MONTHS_IN[unit]), MONTHS_IN[unit]);
  return atMidnight(call('make_date', keep(call('year', date)), keep(plus(months, 1)), integer(1)));
}

function formatted(datetime: Scalar, format: string, keep: Keep): Scalar {
  const pieces = piecesOf(format);
  const digits = (value: Scalar, width = 2): Scalar => {
    const number = conversion(value, 'integer', TEXT);
    return call('lpad', keep(number), integer(width), text('0'));
  };
  const [hour, month] = [call('hour', datetime), call('month', datetime)];
  const monthNames = text(MONTH_NAMES.map((name) => name.slice(0, 3)).join(''));
  const parts: Readonly<Record<string, () => Scalar>> = {
    YYYY: () => digits(call('year', datetime), 4),
    YY: () => digits(rest(call('year', datetime), 100)),
    MON: () => call('substring', monthNames, keep(minus(times(month, 3), 2)), integer(3)),
    MM: () => digits(month),
    DD: () => digits(call('day', datetime)),
    HH: () => digits(pieces.includes('AM') ? plus(rest(plus(hour, 11), 12), 1) : hour),
    MI: () => digits(call('minute', datetime)),
    SS: () => digits(call('second', datetime)),
    AM: () =>
      choose([
        { when: call('<', hour, integer(12)), result: text('AM') },
        { when: call('>=', hour, integer(12)), result: text('PM') },
      ]),
  };
  return call('||', ...pieces.map((piece) => parts[piece]?.() ?? text(piece)));
}

export const DATE_LOWERINGS = {
  quarter: ([date = NULL]) => over(plus(call('month', date), 2), 3),
  weekday: ([date = NULL], keep) => plus(daysSinceMonday(date, keep), 1),
  date_add: ([datetime = NULL, count = NULL, word], keep) => {
    const unit = unitOf(word);
    return isOfMonths(unit)
      ? addMonths(datetime, times(count, MONTHS_IN[unit]), keep)
      : addSeconds(datetime, keep(times(count, SECONDS_IN[unit])), keep);
  },
  date_diff: ([start = NULL, end = NULL, word], keep) => {
    const unit = unitOf(word);
    const size = isOfMonths(unit) ? MONTHS_IN[unit] : SECONDS_IN[unit];
    const count = keep((isOfMonths(unit) ? monthsBetween : secondsBetween)(start, end, keep));
    const backwards = minus(ZERO, over(minus(ZERO, count), size));
    return choose([{ when: call('<', count, ZERO), result: backwards }], over(count, size));
  },
  date_trunc: ([datetime = NULL, word], keep) => startOf(datetime, unitOf(word), keep),
  format_date: ([datetime = NULL, format], keep) =>
    formatted(datetime, format?.kind === 'literal' ? format.value : '', keep),
} satisfies Record<string, Derivation>;
