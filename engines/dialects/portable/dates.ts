import { DATE, TEXT } from '../../../spec/target/field-type.ts';
import type { Templates } from '../dialect.ts';
import { onlyIf } from '../layout.ts';
import type { Basics, DatePart } from './basics.ts';

type DateOperation =
  DatePart | 'make_date' | 'make_datetime' | 'add_days' | 'days_between' | 'add seconds' | 'now';

export function dateTemplates(basics: Basics): Pick<Templates, DateOperation> {
  const { cast, join, datePart, daysBetween } = basics;
  const day = (iso: string): string => dateLiteral(iso, basics);
  return {
    year: (date) => datePart('year', date),
    month: (date) => datePart('month', date),
    day: (date) => datePart('day', date),
    hour: (datetime) => datePart('hour', datetime),
    minute: (datetime) => datePart('minute', datetime),
    second: (datetime) => datePart('second', datetime),
    make_date: (year, month, number) => {
      const iso = join(cast(year, TEXT), "'-'", cast(month, TEXT), "'-'", cast(number, TEXT));
      const isInRange = `${year} between 1000 and 9999 and ${month} between 1 and 12
  and ${number} between 1 and 31`;
      return cast(basics.datetimeFromIso(onlyIf(isInRange, iso)), DATE);
    },
    make_datetime: (date, time) =>
      basics.datetimeFromIso(join(basics.dateText(date), "' '", cast(time, TEXT))),
    add_days: (date, days) => {
      const [least, most] = ['0001-01-01', '9999-12-31'].map((end) => daysBetween(date, day(end)));
      return onlyIf(`${days} between ${least} and ${most}`, basics.addDays(date, days));
    },
    days_between: daysBetween,
    'add seconds': basics.addSeconds,
    now: () => basics.now,
  };
}

export function dateLiteral(iso: string, { cast }: Basics): string {
  return cast(`'${iso}'`, DATE);
}
