import type { Column, ColumnType, Value } from 'mdb-reader';
import type { SourceColumn } from '../engine.ts';
import { datetimeText, MILLISECONDS_IN_DAY, OFFICE_DAYS_TO_1970 } from '../files/date-text.ts';
import { shortestSingle } from '../sql/spelling.ts';

/** As Access's SQL names them. */
const TYPE_NAMES: Readonly<Record<ColumnType, string>> = {
  boolean: 'BOOLEAN',
  byte: 'TINYINT',
  integer: 'SMALLINT',
  long: 'INTEGER',
  bigint: 'BIGINT',
  currency: 'MONEY',
  float: 'REAL',
  double: 'DOUBLE',
  numeric: 'DECIMAL',
  datetime: 'DATETIME',
  datetimextended: 'DATETIME2',
  text: 'VARCHAR',
  memo: 'TEXT',
  repid: 'GUID',
  binary: 'BINARY',
  ole: 'LONGBINARY',
  complex: 'COMPLEX',
};

export function describeColumn({ name, type }: Column): SourceColumn {
  return { name, type: TYPE_NAMES[type], isBinary: type === 'binary' || type === 'ole' };
}

export function valueText(value: Value | undefined, type: ColumnType): string | null {
  if (value === null || value === undefined) return null;
  if (value instanceof Date) return datetimeText(withForwardTime(value.getTime())) ?? 'invalid';
  if (value instanceof Uint8Array) return String(value.length);
  if (type === 'float') return shortestSingle(String(value));
  return type === 'datetimextended' ? extendedDatetime(String(value)) : String(value);
}

/** Before day 0 the days count back but the time still runs forward, which the library ignores. */
function withForwardTime(milliseconds: number): number {
  const sinceDayZero = milliseconds + OFFICE_DAYS_TO_1970 * MILLISECONDS_IN_DAY;
  return sinceDayZero < 0 ? milliseconds - 2 * (sinceDayZero % MILLISECONDS_IN_DAY) : milliseconds;
}

/** The library gives `YYYY.MM.DD hh:mm:ss.nnnnnnnnn`, with the year alone in the local zone. */
function extendedDatetime(text: string): string {
  const localYear = Number(text.slice(0, 4));
  const rest = text.slice(4, 19).replaceAll('.', '-');
  const year = [localYear, localYear + 1, localYear - 1]
    .map((candidate) => String(candidate).padStart(4, '0'))
    .find((it) => new Date(`${it}${rest.replace(' ', 'T')}Z`).getFullYear() === localYear);
  return `${year ?? text.slice(0, 4)}${rest}${text.slice(19).replace(/\.?0*$/, '')}`;
}
