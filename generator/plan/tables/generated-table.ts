import { namesOf } from '../../../spec/names/named.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { stageTable } from '../staged-rows.ts';
import type { Select, Statement } from '../tree/nodes.ts';
import { column, passOn } from '../tree/scalars.ts';
import type { StagedTable } from './staged-table.ts';
import { tableColumns } from './table-columns.ts';

/** A table of the rows of `parts`, each of which has a column for every field. */
export function generatedTable(
  target: TargetTable,
  keys: readonly TargetField[],
  parts: readonly [Select, ...Select[]],
  before: readonly Statement[],
): StagedTable {
  const loaded = stageTable(target.name, 'generated');
  const comment = `The rows of ${target.name}.`;
  return {
    name: target.name,
    columns: tableColumns(target, keys),
    build: [...before, { kind: 'store', table: loaded, query: { kind: 'union', parts }, comment }],
    rows: {
      kind: 'select',
      columns: passOn(namesOf(target.fields)),
      from: { table: loaded },
      orderBy: keys.map(({ name }) => column(name)),
    },
    loaded,
    dropped: [],
    record: [],
  };
}
