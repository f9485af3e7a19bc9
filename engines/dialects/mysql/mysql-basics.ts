import type { FieldType } from '../../../spec/target/field-type.ts';
import { onlyIf } from '../layout.ts';
import { type Basics, call, standardBasics, typeNames } from '../portable/basics.ts';
import { REAL_DAY } from '../portable/read-date.ts';
import { PERL_STYLE, printPattern, printReplacement } from '../print-pattern.ts';
import { escapedLiteral } from '../quote.ts';

/** All the `varchar`s of a row share 65,535 bytes. */
const LONGEST_VARCHAR = 1000;

const text = (value: string): string => escapedLiteral(value).replaceAll('\0', '\\0');
const regex = (pattern: string): string => text(printPattern(pattern, PERL_STYLE));

const typeName = typeNames({
  text: 'longtext',
  datetime: 'datetime(6)',
  time: 'time(6)',
  varchar: (length) => (length <= LONGEST_VARCHAR ? `varchar(${length})` : undefined),
});

/** A cast has its own words for types. */
const CAST_WORDS: Partial<Record<FieldType['kind'], string>> = {
  text: 'char',
  integer: 'signed',
  bigint: 'signed',
  boolean: 'signed',
};

/** MariaDB names a group `\1`, and MySQL `$1`. */
function replacement(pattern: string, by: string): string {
  const [mariadb, mysql] = (['\\', '$'] as const).map((groupMark) =>
    text(printReplacement(pattern, by, { ...PERL_STYLE, groupMark })),
  );
  return mariadb === mysql ? `${mysql}` : `if(version() like '%MariaDB%', ${mariadb}, ${mysql})`;
}

const matches: Basics['matches'] = (value, pattern) => `(${value} regexp ${regex(pattern)})`;

const extract: Basics['extract'] = (value, pattern, group) => {
  if (group === 0) return `nullif(regexp_substr(${value}, ${regex(pattern)}), '')`;
  // Neither gives a group, so all of the text is replaced by it.
  const whole = text(`(?s)^.*?(?:${printPattern(pattern, PERL_STYLE)}).*`);
  const only = `regexp_replace(${value}, ${whole}, ${replacement(pattern, `\\${group}`)})`;
  return onlyIf(matches(value, pattern), `nullif(${only}, '')`);
};

export const MYSQL_BASICS: Basics = {
  ...standardBasics(typeName),
  text,
  matches,
  extract,
  cast: (value, type) => `cast(${value} as ${CAST_WORDS[type.kind] ?? typeName(type)})`,
  join: call('concat'),
  concat: (...texts) => call('concat_ws')("''", ...texts),
  length: call('char_length'),
  trim: call('trim'),
  trimEnd: (value, character) => `trim(trailing '${character}' from ${value})`,
  replaceAll: (value, pattern, by) =>
    `regexp_replace(${value}, ${regex(pattern)}, ${replacement(pattern, by)})`,
  addDays: (date, days) => `(${date} + interval ${days} day)`,
  addSeconds: (datetime, seconds) => `(${datetime} + interval ${seconds} second)`,
  now: 'cast(now() as datetime(6))',
  daysBetween: (start, end) => `datediff(${end}, ${start})`,
  datetimeFromIso: (iso) => {
    const realDay = text(`^(?!0000)${printPattern(REAL_DAY, PERL_STYLE).slice(1)}`);
    return `cast(nullif(${call('regexp_substr')(iso, realDay)}, '') as datetime(6))`;
  },
  dateText: (date) => `date_format(${date}, '%Y-%m-%d')`,
  datetimeText: (datetime) => `date_format(${datetime}, '%Y-%m-%d %H:%i:%s.%f')`,
};
