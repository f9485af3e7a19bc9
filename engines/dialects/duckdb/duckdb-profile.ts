import { ISO_PATTERN } from '../../../spec/expression/formats/date-pattern.ts';
import type { ProfileDialect } from '../profile-dialect.ts';
import { quoteLiteral } from '../quote.ts';
import { doubleParts } from '../read-number.ts';
import { codesOf, readDate, readNumber } from './read-text.ts';

const MOST_KEPT_BY_MIN_BY = 1_000_000;
const PART = /YYYY|MM|DD|HH|MI|SS/g;

export const DUCKDB_PROFILE: ProfileDialect = {
  text: quoteLiteral,
  once: (query) => query,
  byBytes: (text) => text,
  lower: (text) => `lower(${text})`,
  matches: (text, pattern) => `regexp_full_match(${text}, ${quoteLiteral(pattern)})`,
  replaceAll: (text, pattern, replacement) =>
    `regexp_replace(${text}, ${quoteLiteral(pattern)}, ${quoteLiteral(replacement)}, 'g')`,
  eachMatch: (text, pattern) => `unnest(regexp_extract_all(${text}, ${quoteLiteral(pattern)}))`,
  hash: (text) => `hash(${text})`,
  rowNumber: 'hash(row_number() over ())',
  bit: (integer) => `(1::ubigint << (${integer} & 63::ubigint))`,
  countBits: (bits) => `bit_count(${bits})`,
  jsonList: (text, condition) => `to_json(list(${text}) filter (${condition}))::varchar`,
  // Unlike `min` with a count, it takes memory only for the texts that it meets.
  smallest: (text, count, condition) =>
    count < MOST_KEPT_BY_MIN_BY
      ? `to_json(min_by(${text}, ${text}, ${count}) filter (${condition}))::varchar`
      : undefined,
  double: (value) => `cast(${value} as double)`,
  // These two spare most values a regular expression, as the text is known to fit.
  number: (text, format) => `case
    when strlen(${text}) < 16 and not contains(${text}, 'e') and not contains(${text}, 'E')
    then try_cast(${doubleParts(text, format).plain} as double) else ${readNumber(text, format)} end`,
  days: (text, format) => {
    const timestamp = ISO_PATTERN.test(format)
      ? `case when ${text} >= '0001' then try_cast(${text} as timestamp) end`
      : readDate(text, format);
    return `epoch(${timestamp}) / 86400`;
  },
  isUsualTimestamp: (text, format) => {
    if (!/^(#[-/. T:]){5}#$/.test(format.replace(PART, '#'))) return undefined;
    const codes = codesOf(format);
    return `strlen(${text}) = ${format.length} and try_strptime(${text}, '${codes}') is not null`;
  },
};
