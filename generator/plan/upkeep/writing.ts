import type { Plan, PlannedTable, RecordTable } from '../plan.ts';
import { keptRecord } from '../records.ts';
import type { Select, Statement, TableName } from '../tree/nodes.ts';
import { targetTable } from '../tree/tables.ts';
import type { Earlier } from './earlier.ts';
import {
  createRecord,
  forget,
  isShared,
  keptTables,
  keyOf,
  recordsOf,
  recordTable,
} from './kept-records.ts';
import { forgetShapes, needsShapes, recordShapes, SHAPES, viewsOf } from './shapes.ts';
import { noRows, statementReading } from './stand-ins.ts';

/** How a built load gets into its target, in the order of these parts. */
export interface Writing extends Pick<Plan, 'tables' | 'keys'> {
  /** The tables that begin empty: those that are replaced, and kept ones that start afresh. */
  readonly made: readonly PlannedTable[];
  /** The records beyond the ledger, the rejects and the key map. */
  readonly records: readonly RecordTable[];
  /** Makes records, and adds columns. */
  readonly reshape: readonly Statement[];
  /** Changes nothing but rows, in tables and records. */
  readonly changes: readonly Statement[];
  readonly views: readonly {
    readonly kind: 'view';
    readonly table: TableName;
    readonly query: Select;
  }[];
}

export function planWriting(plan: Plan, earlier: Earlier): Writing {
  const { tables, keys } = plan;
  const made = tables.filter(({ name }) => !earlier.continued.has(name));
  const continued = tables.filter((table) => !made.includes(table));
  const fresh = keptTables({ tables: made });
  const newRecords = recordsOf(tables).filter(({ name }) => !earlier.records.has(name));
  const hasShapes = needsShapes(plan) || earlier.hasShapes;
  const reshape = [
    ...(hasShapes && !earlier.hasShapes ? [createRecord(SHAPES, 'keep')] : []),
    ...newRecords.map((record) => createRecord(record, 'replace')),
    ...[...earlier.continued].flatMap(([name, added]) =>
      added.map((column): Statement => ({ kind: 'add-column', table: targetTable(name), column })),
    ),
  ];
  const empty = new Map([
    ...made.map(({ name, columns }) => [keyOf(targetTable(name)), noRows(columns)] as const),
    ...newRecords.map((each) => [keyOf(recordTable(each)), noRows(each.columns)] as const),
  ]);
  const filling = [
    ...fresh.flatMap(({ name, upkeep }) =>
      (upkeep?.records ?? []).filter(isShared).map((record) => forget(record, name)),
    ),
    ...tables.flatMap((table) => [...fill(table), ...(made.includes(table) ? analyze(table) : [])]),
    ...continued.toReversed().flatMap(({ upkeep }) => upkeep?.prune ?? []),
  ];
  const hasNewKeys = fresh.some(({ upkeep }) => upkeep?.isPartial);
  return {
    tables,
    keys,
    made,
    reshape,
    records: [...(hasShapes ? [SHAPES] : []), ...recordsOf(tables)],
    changes: [
      ...whileEmpty(filling, empty),
      ...plan.record,
      ...(hasNewKeys ? [{ kind: 'analyze', table: keptRecord('key_map') } as const] : []),
      ...(hasShapes ? [forgetShapes(plan)] : []),
      ...(needsShapes(plan) ? recordShapes(plan) : []),
    ],
    views: makeViews(plan),
  };
}

export function makeViews(plan: Pick<Plan, 'tables'>): Writing['views'] {
  return viewsOf(plan).map(({ name, query }) => ({
    kind: 'view',
    table: targetTable(name),
    query,
  }));
}

function fill({ name, rows, upkeep }: PlannedTable): readonly Statement[] {
  return upkeep?.apply ?? [{ kind: 'insert', table: targetTable(name), query: rows }];
}

function analyze(table: PlannedTable): Statement[] {
  const tables = [targetTable(table.name), ...recordsOf([table]).map(recordTable)];
  return tables.map((each) => ({ kind: 'analyze', table: each }));
}

/** An empty table has nothing to change or to read, so a first load is left with plain inserts. */
function whileEmpty(statements: readonly Statement[], empty: Map<string, Select>): Statement[] {
  return statements.flatMap((statement) => {
    const own = 'table' in statement ? keyOf(statement.table) : '';
    const needsRows = ['update', 'delete', 'delete-matching'].includes(statement.kind);
    if (needsRows && empty.has(own)) return [];
    const fitted = statementReading(statement, empty);
    if (statement.kind === 'insert') empty.delete(own);
    return fitted;
  });
}
