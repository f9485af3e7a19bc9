import { keptRecord } from '../records.ts';
import { ID, KEY } from '../staged-rows.ts';
import type { Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { call, column, columns, integer, text } from '../tree/scalars.ts';
import { isOfTable } from '../upkeep/kept-records.ts';

/** `KEY` and `ID` for each id that the table has given. */
export function keyMapOf(table: string): Select {
  return {
    kind: 'select',
    columns: columns({ [KEY]: column('natural_key'), [ID]: column('id') }),
    from: { table: keptRecord('key_map') },
    where: isOfTable(table),
  };
}

/** The highest `ID` in any of these, or 0. */
export function highestId(...parts: Select[]): Scalar {
  const highest = call('coalesce', call('max', column(ID)), integer(0));
  const from = { query: unionOf(parts), as: '_ids' };
  return { kind: 'subquery', query: { kind: 'select', columns: columns({ highest }), from } };
}

/** Brings the rows' `ID` into the key map, under the text of their column `key`. */
export function recordKeys(target: string, rows: TableName, key = KEY, where?: Scalar): Statement {
  const query: Select = {
    kind: 'select',
    columns: columns({ target_table: text(target), natural_key: column(key), id: column(ID) }),
    from: { table: rows },
    where,
  };
  return { kind: 'insert', table: keptRecord('key_map'), query };
}
