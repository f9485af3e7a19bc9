import { parseJsonPath } from '../../../spec/expression/formats/json-path.ts';
import type { Template } from '../dialect.ts';
import { onlyIf } from '../layout.ts';
import { STRING_OR_SPACE, type Unnesting } from '../unnesting.ts';
import { POSTGRESQL_BASICS as BASICS } from './postgresql-basics.ts';

// `json` keeps the order of an object's keys, which `jsonb` changes.

export function arrows(path: string): string {
  return parseJsonPath(path)
    .map((step) => ` -> ${typeof step === 'number' ? step : BASICS.text(step)}`)
    .join('');
}

/** The body of `json_part(x json)`. */
export const JSON_PART = onlyIf(
  "json_typeof(x) in ('object', 'array')",
  `regexp_replace(cast(x as text), ${BASICS.text(STRING_OR_SPACE)}, ${BASICS.text('\\1')}, 'g')`,
);

export const jsonQuery: Template = (text, path) => {
  const valid = onlyIf(`pg_temp.read_json(${text}) is not null`, text);
  return `pg_temp.json_part(cast(${valid} as json)${arrows(path)})`;
};

export const unnest: Unnesting = ({ rows, json, isObject }) => {
  const items = isObject
    ? `json_each(cast(${json} as json)) as warren_item (place, item)`
    : `json_array_elements(cast(${json} as json)) with ordinality as warren_item (item, place)`;
  return {
    from: `${rows}\nleft join lateral ${items} on true`,
    place: 'warren_item.place',
    item: "'[' || cast(warren_item.item as text) || ']'",
  };
};
