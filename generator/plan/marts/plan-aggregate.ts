import { findByName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import type { Mart } from '../../../spec/warehouse/marts/resolve-mart.ts';
import type { PlannedTable, Upkeep } from '../plan.ts';
import { stageTable } from '../staged-rows.ts';
import type { StagedTable } from '../tables/staged-table.ts';
import { tableColumns } from '../tables/table-columns.ts';
import type { Statement } from '../tree/nodes.ts';
import { unordered } from '../tree/queries.ts';
import { call, column, columns, passOn, text } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { OWNER, recordTable } from '../upkeep/kept-records.ts';
import { planPeriods } from './aggregate-periods.ts';
import { DEFINITIONS, isOf, PERIODS } from './aggregate-records.ts';
import { groupedFields, martQuery } from './mart-query.ts';
import { planStaleness } from './stale-aggregate.ts';
import { inTarget, type TableReader } from './star-rows.ts';

/** It is replaced with its origin, unless a run stages only a part of that. Then it is kept. */
export function planAggregate(mart: Mart, tables: readonly PlannedTable[]): StagedTable {
  const { name } = mart.table;
  const read: TableReader = (table, as) => {
    const planned = findByName(tables, table.name);
    if (!planned) throw new Error(`${table.name} was not planned before ${name}.`);
    const rows = (table !== mart.origin && planned.whole) || planned.rows;
    return { query: unordered(rows), as };
  };
  const loaded = stageTable(name, 'groups');
  const definitions = tableColumns(mart.table);
  const comment = `The rows of ${name}, from the rows that are staged for ${mart.origin.name}.`;
  const table: StagedTable = {
    name,
    columns: definitions,
    build: [
      { kind: 'create-table', table: loaded, columns: definitions, ifExists: 'replace', comment },
      { kind: 'insert', table: loaded, query: unordered(martQuery(mart, read)) },
    ],
    rows: {
      kind: 'select',
      columns: passOn(namesOf(definitions)),
      from: { table: loaded },
      orderBy: groupedFields(mart).map(({ field }) => column(field.name)),
    },
    loaded,
    dropped: [],
    record: [],
  };
  const origin = findByName(tables, mart.origin.name)?.upkeep;
  return origin?.isPartial ? kept(table, mart, origin, tables) : table;
}

function kept(
  table: StagedTable,
  mart: Mart,
  origin: Upkeep,
  tables: readonly PlannedTable[],
): StagedTable {
  const periods = planPeriods(mart, origin);
  const stale = planStaleness(mart, tables, periods ? undefined : origin);
  const { isWhole } = stale;
  const line = {
    [OWNER]: text(table.name),
    made_from: text(mart.origin.name),
    definition: text(stale.definition),
  };
  const anew: Statement[] = [
    {
      kind: 'delete',
      table: targetTable(table.name),
      where: isWhole,
      comment: `All of ${table.name} is rebuilt if its definition or an attribute that it reads has changed.`,
    },
    {
      kind: 'insert',
      table: targetTable(table.name),
      query: martQuery(mart, inTarget, { where: isWhole }),
    },
    { kind: 'delete', table: recordTable(DEFINITIONS), where: call('and', isOf(mart), isWhole) },
    {
      kind: 'insert',
      table: recordTable(DEFINITIONS),
      query: {
        kind: 'select',
        distinct: true,
        columns: columns(line),
        from: { table: stale.sent.table },
      },
    },
  ];
  const partly = periods?.(isWhole);
  return {
    ...table,
    build: [...table.build, ...stale.build, ...(partly?.build ?? [])],
    upkeep: {
      sent: [stale.sent, ...(partly?.sent ?? [])],
      apply: [...anew, ...(partly?.apply ?? [])],
      isPartial: true,
      records: [DEFINITIONS, PERIODS],
    },
  };
}
