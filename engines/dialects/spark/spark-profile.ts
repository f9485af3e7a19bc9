import type { ProfileDialect } from '../profile-dialect.ts';
import { type DateParts, secondsByParts } from '../read-by-parts.ts';
import { doubleParts } from '../read-number.ts';
import { withoutFickleCapitals, withPlainSpaces } from '../same-as-duckdb.ts';
import { sparkText as text } from './spark-text.ts';

const regex = (pattern: string): string => text(withPlainSpaces(pattern));
const double = (value: string): string => `cast(${value} as double)`;
const matches = (value: string, pattern: string): string =>
  `${value} rlike ${regex(`^(?:${pattern})\\z`)}`;

const PARTS: DateParts = {
  extract: (from, pattern) => `nullif(regexp_extract(${from}, ${regex(pattern)}, 1), '')`,
  sinceEpoch: (date) => `cast(unix_date(${date}) as bigint)`,
};

/** Also Databricks. */
export const SPARK_PROFILE: ProfileDialect = {
  text,
  double,
  matches,
  // Spark copies a column's expression into each filter on it, but not through a generator.
  once: (query) => `select inline(array(struct(*))) from (${query}) as own`,
  // Older versions have no `collate`, and bytes have no collation.
  byBytes: (value) => `cast(cast(${value} as binary) as string)`,
  lower: (value) => `lower(${withoutFickleCapitals(value)})`,
  replaceAll: (value, pattern, replacement) =>
    `regexp_replace(${value}, ${regex(pattern)}, ${text(replacement)})`,
  eachMatch: (value, pattern) => `explode(regexp_extract_all(${value}, ${regex(pattern)}, 0))`,
  hash: (value) => `xxhash64(${value})`,
  rowNumber: 'monotonically_increasing_id()',
  bit: (integer) => `shiftleft(1L, cast(${integer} & 63 as int))`,
  countBits: (bits) => `bit_count(${bits})`,
  jsonList: (value, condition) => `to_json(collect_list(case when ${condition} then ${value} end))`,
  number: (value, format) => {
    const { shape, plain } = doubleParts(value, format);
    return `case when ${matches(value, shape)} then ${double(plain)} end`;
  },
  days: (value, format) => `${double(secondsByParts(value, format, PARTS))} / 86400`,
};
