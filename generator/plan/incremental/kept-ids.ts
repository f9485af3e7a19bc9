import { namesOf } from '../../../spec/names/named.ts';
import { TEXT } from '../../../spec/target/field-type.ts';
import { keptRecord, recordColumns } from '../records.ts';
import { ID, idsTable, KEY } from '../staged-rows.ts';
import type { Input, Select, Statement, TableName } from '../tree/nodes.ts';
import { hasRows, selected, selectFrom, unionOf } from '../tree/queries.ts';
import { all, call, column, columns, equal, isNotNull } from '../tree/scalars.ts';
import { definitions } from '../tree/tables.ts';
import { sameKey } from '../upkeep/changes.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { joined, type KeptTable, OTHER, OWN, rowsOf } from './kept-table.ts';
import { rowKeyOf } from './namesakes.ts';

const KEY_MAP = recordColumns('key_map');

/**
 * Stages what numbering needs of the key map: the keys of the candidates, and the highest id. With
 * no `identity`, it is all of the table's part.
 */
export function askKeyMap(table: KeptTable, from: Input, identity?: string): TableName {
  const map = keptRecord('key_map');
  const isOwn = isOfTable(table.target.name, OWN);
  const names = namesOf(KEY_MAP);
  const own = rowsOf(map, names, { where: isOwn });
  if (!identity) return table.ask('key map', KEY_MAP, own, []);

  const highest = selected(call('max', column('id', OWN)), own.from, { where: isOwn });
  const last = table.ask(
    'last key',
    KEY_MAP,
    { ...own, where: all(isOwn, equal(column('id', OWN), highest)) },
    [],
  );
  const keys: Select = {
    kind: 'select',
    columns: columns({ [KEY]: column(identity) }),
    from,
    where: hasRows(last),
  };
  const sent = { table: table.view('keys', keys), columns: definitions({ [KEY]: TEXT }) };
  const on = equal(column(KEY, OTHER), column('natural_key', OWN));
  const found = table.ask(
    'known keys',
    KEY_MAP,
    { ...own, joins: [joined('semi', sent.table, on)] },
    [sent],
  );
  const isFound = equal(column('id', OTHER), column('id', OWN));
  return table.view(
    'key map',
    unionOf([
      rowsOf(found, names),
      rowsOf(last, names, { joins: [joined('anti', found, isFound)] }),
    ]),
  );
}

/** References also find the rows that stay. `referable` makes the view of this run's rows. */
export function withKeptIds(
  table: KeptTable,
  referable: Statement,
  earlier: TableName,
): Statement[] {
  const [id] = table.link;
  if (!id || referable.kind !== 'view') return [referable];
  const own = table.view('ids of this run', referable.query);
  const kept: Select = {
    kind: 'select',
    columns: columns({ [KEY]: rowKeyOf(OWN), [ID]: call('min', column(id.name, OWN)) }),
    from: { table: recordTable(table.origins), as: OWN },
    joins: [
      joined('anti', earlier, sameKey(table.link, OWN, OTHER)),
      joined('anti', own, equal(column(KEY, OTHER), rowKeyOf(OWN))),
    ],
    where: isNotNull(column(id.name, OWN)),
    groupBy: [rowKeyOf(OWN)],
  };
  const query = unionOf([selectFrom(own, [KEY, ID]), kept]);
  return [...table.take(), { ...referable, table: idsTable(table.target.name), query }];
}
