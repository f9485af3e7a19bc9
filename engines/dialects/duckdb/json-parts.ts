import type { Template } from '../dialect.ts';
import { onlyIf } from '../layout.ts';
import type { Basics } from '../portable/basics.ts';
import { jsonScalar, quotedPath } from '../portable/json.ts';
import { quoteLiteral } from '../quote.ts';
import type { Unnesting } from '../unnesting.ts';
import { DUCKDB_BASICS } from './duckdb-basics.ts';

const PART = 'warren_part';
const IS_NESTED = `left(${PART}, 1) in ('{', '[')`;

/**
 * `read` may use `PART` often. Each JSON function parses its whole argument, and holds the trees of
 * 2,048 rows, so the part is cut out once.
 */
function ofPart(text: string, path: string, read: string): string {
  // Text that is not JSON would stop the statement, and `try` takes thirty times as long over it.
  const json = onlyIf(`json_valid(${text})`, text);
  const part = `json_extract(${json}, ${quoteLiteral(quotedPath(path))})`;
  return `list_transform([cast(${part} as varchar)], lambda ${PART}: ${read})[1]`;
}

export const jsonQuery: Template = (text, path) => ofPart(text, path, onlyIf(IS_NESTED, PART));

export const jsonValue: Template = (text, path) => {
  const value = {
    text: `json_extract_string(${PART}, '$')`,
    isNumber: `${PART} not like '"%' and json_type(${PART}) = 'DOUBLE'`,
    isScalar: `not ${IS_NESTED}`,
  };
  // Of constant JSON, DuckDB works the cast out also where the `case` does not reach it.
  const cast: Basics['cast'] = (sql, to) => `try_cast(${sql} as ${DUCKDB_BASICS.typeName(to)})`;
  return ofPart(text, path, jsonScalar(value, { ...DUCKDB_BASICS, cast }));
};

export const unnest: Unnesting = ({ rows, json, isObject }) => ({
  from: `${rows}\nleft join lateral json_each(${json}) as warren_item on true`,
  place: isObject ? 'warren_item.key' : 'cast(warren_item.key as bigint) + 1',
  item: "'[' || cast(warren_item.value as varchar) || ']'",
});
