import { STEM_TABLE } from '../../../spec/target/stem-table.ts';
import type { PlannedTable } from '../plan.ts';
import {
  BUILT_FOR,
  keptRecord,
  RECORD_NAMES,
  recordColumns,
  stagedColumns,
  stagedRecord,
} from '../records.ts';
import type { Statement } from '../tree/nodes.ts';
import { call, choose, column, equal, isNull, passOn, text } from '../tree/scalars.ts';

const PER_RUN = ['ledger', 'rejects'] as const;

/** Makes the staging area, and the records where they are missing. */
export function prepareRecords(): Statement[] {
  const kept = RECORD_NAMES.map(
    (name): Statement => ({
      kind: 'create-table',
      table: keptRecord(name),
      columns: recordColumns(name),
      ifExists: 'keep',
    }),
  );
  const staged = PER_RUN.map(
    (name): Statement => ({
      kind: 'create-table',
      table: stagedRecord(name),
      columns: stagedColumns(name),
      ifExists: 'replace',
    }),
  );
  return [
    { kind: 'create-area', area: 'records', comment: 'These records stay with the target.' },
    ...kept,
    { kind: 'create-area', area: 'stage', comment: 'The load is built apart from the target.' },
    ...staged,
  ];
}

/**
 * What another spec has loaded into the same target keeps its records. The lines of relations and
 * of the stem table have no table of their own, so they go with the first of the load.
 */
export function replaceRecords(tables: readonly PlannedTable[]): Statement[] {
  const names = tables.map(({ name }) => text(name));
  const table = column('target_table');
  const hasNoTable = call('or', isNull(table), equal(table, text(STEM_TABLE)));
  const builtFor = choose(
    names.slice(0, 1).map((result) => ({ when: hasNoTable, result })),
    table,
  );
  return PER_RUN.flatMap((name): Statement[] => [
    { kind: 'delete', table: keptRecord(name), where: call('in', column(BUILT_FOR), ...names) },
    {
      kind: 'insert',
      table: keptRecord(name),
      query: {
        kind: 'select',
        columns: [
          ...passOn(stagedColumns(name).map((each) => each.name)),
          { name: BUILT_FOR, value: builtFor },
        ],
        from: { table: stagedRecord(name) },
        where: call('or', hasNoTable, call('in', table, ...names)),
      },
    },
  ]);
}
