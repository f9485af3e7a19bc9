import { TEXT } from '../../../spec/target/field-type.ts';
import type { Template } from '../dialect.ts';
import { onlyIf } from '../layout.ts';
import { quotedPath } from '../portable/json.ts';
import { STRING_OR_SPACE, type Unnesting } from '../unnesting.ts';
import { MYSQL_BASICS as BASICS } from './mysql-basics.ts';

const { text, cast } = BASICS;

/** `json_compact` is MariaDB's alone. */
function compact(json: string): string {
  return `/*M! json_compact( */ /*!80017 regexp_replace( */ ${json} /*!80017 , ${text(STRING_OR_SPACE)}, '$1') */ /*M! ) */`;
}

export const jsonQuery: Template = (json, path) => {
  const found = `json_extract(${json}, ${text(quotedPath(path))})`;
  const part = onlyIf(`json_type(${found}) in ('OBJECT', 'ARRAY')`, cast(compact(found), TEXT));
  return onlyIf(`json_valid(${json})`, part);
};

export const unnest: Unnesting = ({ rows, json, isObject }) => {
  const table = (list: string, columns: string): string =>
    `${rows}\nleft join json_table(${list}, '$[*]' columns (${columns})) as warren_item on true`;
  const listed = (item: string): string => `concat('[', ${cast(item, TEXT)}, ']')`;
  if (!isObject) {
    return {
      from: table(json, "place for ordinality, item json path '$'"),
      place: 'warren_item.place',
      item: listed("coalesce(warren_item.item, 'null')"),
    };
  }
  return {
    from: table(`json_keys(${json})`, "place longtext character set utf8mb4 path '$'"),
    place: cast('warren_item.place', TEXT),
    item: listed(
      `json_extract(${json}, concat('$.', ${cast('json_quote(warren_item.place)', TEXT)}))`,
    ),
  };
};
