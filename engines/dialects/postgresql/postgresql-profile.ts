import type { ProfileDialect } from '../profile-dialect.ts';
import { quoteLiteral } from '../quote.ts';
import { plainNumber, secondsByParts } from '../read-by-parts.ts';

/** An escape string means the same whatever `standard_conforming_strings` is. */
const text = (value: string): string => `E${quoteLiteral(value.replaceAll('\\', '\\\\'))}`;
const double = (value: string): string => `cast(${value} as double precision)`;

const PARTS = {
  extract: (from: string, pattern: string): string => `substring(${from} from ${text(pattern)})`,
  sinceEpoch: (date: string): string => `cast(${date} - date '1970-01-01' as bigint)`,
};

export const POSTGRESQL_PROFILE: ProfileDialect = {
  text,
  double,
  byBytes: (value) => `(${value} collate "C")`,
  lower: (value) => `lower(${value} collate "default")`,
  matches: (value, pattern) => `${value} ~ ${text(`^(?:${pattern})$`)}`,
  replaceAll: (value, pattern, replacement) =>
    `regexp_replace(${value}, ${text(pattern)}, ${text(replacement)}, 'g')`,
  eachMatch: (value, pattern) => `(regexp_matches(${value}, ${text(pattern)}, 'g'))[1]`,
  hash: (value) => `hashtextextended(${value}, 0)`,
  rowNumber: 'row_number() over ()',
  bit: (integer) => `1::bigint << (${integer} & 63)::integer`,
  countBits: (bits) => `length(replace((${bits})::bit(64)::text, '0', ''))`,
  jsonList: (value, condition) => `(json_agg(${value}) filter (where ${condition}))::text`,
  number: (value, format) => double(plainNumber(value, format)),
  days: (value, format) => `${double(secondsByParts(value, format, PARTS))} / 86400`,
};
