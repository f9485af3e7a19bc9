import { findByName } from '../../../spec/names/find-by-name.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import type { PlannedTable } from '../plan.ts';
import type { ColumnDefinition, Select, Statement } from '../tree/nodes.ts';
import { column, columns } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';

type Described = Pick<PlannedTable, 'name' | 'columns' | 'upkeep'>;

/** Marks the table's column, and has a kept table make the partitions for its changes before it writes them. */
export function partitioned<Table extends Described>(table: Table, target?: TargetTable): Table {
  const own = findByName(table.columns, target?.partition ?? '');
  if (!own) return table;
  const by: ColumnDefinition = { ...own, partitions: true };
  const marked = { ...table, columns: table.columns.map((each) => (each === own ? by : each)) };
  const { upkeep } = table;
  if (!upkeep?.months) return marked;
  const query: Select = {
    kind: 'select',
    columns: columns({ month_start: column(upkeep.months.column) }),
    from: { table: upkeep.months.table },
  };
  const ahead: Statement = { kind: 'partition', table: targetTable(table.name), by, query };
  return { ...marked, upkeep: { ...upkeep, apply: [ahead, ...upkeep.apply] } };
}

export function partitionOf(table: Pick<Described, 'columns'>): ColumnDefinition | undefined {
  return table.columns.find(({ partitions }) => partitions);
}

/** Gives each month of the table's rows its partition. */
export function divide(table: Described): Statement[] {
  const by = partitionOf(table);
  return by ? [{ kind: 'partition', table: targetTable(table.name), by }] : [];
}

/** For once the tables are filled: divides those whose months were not known before, and fits the keys. */
export function withPartitions(
  keys: readonly Statement[],
  tables: readonly Described[],
): Statement[] {
  const of = (name: string): ColumnDefinition | undefined => {
    const table = findByName(tables, name);
    return table && partitionOf(table);
  };
  return [
    ...tables.filter(({ upkeep }) => !upkeep?.months).flatMap(divide),
    ...keys.map((key) => {
      if (key.kind !== 'primary-key' && key.kind !== 'foreign-key') return key;
      const partition = of(key.kind === 'foreign-key' ? key.references.table.name : key.table.name);
      return partition ? { ...key, partition } : key;
    }),
  ];
}
