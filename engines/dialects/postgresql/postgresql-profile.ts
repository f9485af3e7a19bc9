import type { ProfileDialect } from '../profile-dialect.ts';
import { type DateParts, secondsByParts } from '../read-by-parts.ts';
import { withoutFickleCapitals, withPlainSpaces } from '../same-as-duckdb.ts';
import { POSTGRESQL_BASICS } from './postgresql-basics.ts';
import { readDouble } from './read-double.ts';

const { text } = POSTGRESQL_BASICS;
const regex = (pattern: string): string => text(withPlainSpaces(pattern));
const double = (value: string): string => `cast(${value} as double precision)`;
const byBytes = (value: string): string => `((${value}) collate "C")`;
const matches = (value: string, pattern: string): string =>
  `${value} ~ ${regex(`^(?:${pattern})$`)}`;

/** It knows every alphabet's small letters, whatever the database's own locale. */
const UNICODE = 'und-x-icu';

const PARTS: DateParts = {
  matches,
  extract: (from, pattern) => `substring(${from} from ${regex(pattern)})`,
  sinceEpoch: (date) => `cast(${date} - date '1970-01-01' as bigint)`,
};

export const POSTGRESQL_PROFILE: ProfileDialect = {
  text,
  double,
  byBytes,
  matches,
  obstacles: `
    select reason from (values
      (current_setting('server_version_num')::integer < 120000, 'it is older than PostgreSQL 12'),
      (current_setting('server_encoding') <> 'UTF8', 'its encoding is not UTF8'),
      (not exists (select from pg_catalog.pg_collation where collname = '${UNICODE}'),
        'it was built without ICU')
    ) as checks (fails, reason) where fails`,
  once: (query) => `${query} offset 0`,
  lower: (value) => `case when octet_length(${value}) = length(${value}) then lower(${value})
    else ${byBytes(`lower(${withoutFickleCapitals(value)} collate "${UNICODE}")`)} end`,
  replaceAll: (value, pattern, replacement) =>
    `regexp_replace(${value}, ${regex(pattern)}, ${text(replacement)}, 'g')`,
  eachMatch: (value, pattern) => `(regexp_matches(${value}, ${regex(pattern)}, 'g'))[1]`,
  hash: (value) => `hashtextextended(${value}, 0)`,
  rowNumber: 'row_number() over ()',
  bit: (integer) => `1::bigint << (${integer} & 63)::integer`,
  countBits: (bits) => `length(replace((${bits})::bit(64)::text, '0', ''))`,
  jsonList: (value, condition) => `(json_agg(${value}) filter (where ${condition}))::text`,
  number: readDouble,
  days: (value, format) => `${double(secondsByParts(value, format, PARTS))} / 86400`,
};
