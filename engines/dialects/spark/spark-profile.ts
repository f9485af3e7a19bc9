import type { ProfileDialect } from '../profile-dialect.ts';
import { plainNumber, secondsByParts } from '../read-by-parts.ts';

/** Spark would replace `${name}` even within a literal, so `$` is written by its number. */
const text = (value: string): string =>
  `'${value.replace(/['\\]/g, '\\$&').replaceAll('$', '\\u0024')}'`;
const double = (value: string): string => `cast(${value} as double)`;

const PARTS = {
  extract: (from: string, pattern: string): string =>
    `nullif(regexp_extract(${from}, ${text(pattern)}, 1), '')`,
  sinceEpoch: (date: string): string => `cast(unix_date(${date}) as bigint)`,
};

/** Also Databricks. */
export const SPARK_PROFILE: ProfileDialect = {
  text,
  double,
  // A cast to plain `string` drops a column's collation.
  byBytes: (value) => `cast(${value} as string)`,
  lower: (value) => `lower(${value})`,
  matches: (value, pattern) => `${value} rlike ${text(`^(?:${pattern})\\z`)}`,
  replaceAll: (value, pattern, replacement) =>
    `regexp_replace(${value}, ${text(pattern)}, ${text(replacement)})`,
  eachMatch: (value, pattern) => `explode(regexp_extract_all(${value}, ${text(pattern)}, 0))`,
  hash: (value) => `xxhash64(${value})`,
  rowNumber: 'monotonically_increasing_id()',
  bit: (integer) => `shiftleft(1L, cast(${integer} & 63 as int))`,
  countBits: (bits) => `bit_count(${bits})`,
  jsonList: (value, condition) => `to_json(collect_list(case when ${condition} then ${value} end))`,
  number: (value, format) => double(plainNumber(value, format)),
  days: (value, format) => `${double(secondsByParts(value, format, PARTS))} / 86400`,
};
