import { namesOf } from '../../../spec/names/named.ts';
import type { PlannedTable } from '../plan.ts';
import { keptRecord, recordColumns } from '../records.ts';
import type { ColumnDefinition, Statement, TableName } from '../tree/nodes.ts';
import { targetTable } from '../tree/tables.ts';
import { keptTables, OWNER, recordsOf, recordTable } from './kept-records.ts';

/** The keys of a load, of which those that outlast a run are marked, and what its upkeep seeks by. */
export function withKeptKeys(
  keys: readonly Statement[],
  tables: readonly PlannedTable[],
): Statement[] {
  const kept = keptTables({ tables });
  const isKept = ({ name }: TableName): boolean => namesOf(kept).includes(name);
  const marked = keys.map((key): Statement => {
    if (key.kind !== 'index' && key.kind !== 'primary-key' && key.kind !== 'foreign-key') {
      return key;
    }
    const lasts = isKept(key.table) || ('references' in key && isKept(key.references.table));
    return lasts ? { ...key, isKept: true } : key;
  });
  const own = [
    ...kept.flatMap(({ name, columns, upkeep }) =>
      indexes(targetTable(name), columns, upkeep?.indexes),
    ),
    ...recordsOf(kept).flatMap((each) => indexes(recordTable(each), each.columns, each.indexes)),
    ...kept.filter(({ upkeep }) => upkeep?.isPartial).flatMap(keyMapIndexes),
  ];
  const isNew = (index: Index): boolean =>
    !marked.some(
      (key) =>
        (key.kind === 'index' || key.kind === 'primary-key') &&
        key.table.name === index.table.name &&
        namesOf(key.columns).join() === namesOf(index.columns).join(),
    );
  return [...marked, ...own.filter(isNew)];
}

type Index = Statement & { kind: 'index' | 'primary-key' };

function indexes(
  table: TableName,
  columns: readonly ColumnDefinition[],
  lists: readonly (readonly string[])[] = [],
): Index[] {
  return lists.map((names) => ({
    kind: 'index',
    table,
    name: [table.area === 'records' ? '_warren_ix' : 'ix', table.name, ...names].join('_'),
    columns: names.flatMap((name) => columns.filter((column) => column.name === name)),
    isKept: true,
  }));
}

function keyMapIndexes({ name }: PlannedTable): Index[] {
  const by = (column: string): Index[] =>
    indexes(keptRecord('key_map'), recordColumns('key_map'), [[OWNER, column]]);
  // Another table's keys, such as the members of a group, may be too long for an index.
  return [...by('id'), ...by('natural_key').map((index) => ({ ...index, only: name }))];
}
