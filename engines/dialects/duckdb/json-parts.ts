import type { Template } from '../dialect.ts';
import { onlyIf } from '../layout.ts';
import { quotedPath } from '../portable/json.ts';
import { quoteLiteral } from '../quote.ts';
import type { Unnesting } from '../unnesting.ts';

/** The arguments of a JSON function, which would stop at text that is not JSON. */
export function atPath(text: string, path: string): string {
  return `${onlyIf(`json_valid(${text})`, text)}, ${quoteLiteral(quotedPath(path))}`;
}

export const jsonQuery: Template = (text, path) =>
  onlyIf(
    `json_type(${atPath(text, path)}) in ('OBJECT', 'ARRAY')`,
    `cast(json_extract(${atPath(text, path)}) as varchar)`,
  );

export const unnest: Unnesting = ({ rows, json, isObject }) => ({
  from: `${rows}\nleft join lateral json_each(${json}) as warren_item on true`,
  place: isObject ? 'warren_item.key' : 'cast(warren_item.key as bigint) + 1',
  item: "'[' || cast(warren_item.value as varchar) || ']'",
});
