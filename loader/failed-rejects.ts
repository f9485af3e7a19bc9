import { stagedColumns, stagedRecord } from '../generator/plan/records.ts';
import type { Select, Statement, TableName } from '../generator/plan/tree/nodes.ts';
import { passOn } from '../generator/plan/tree/scalars.ts';

/** The rejects of the last run, if that failed. They are patient data, so they stay in the target. */
export const FAILED_REJECTS: TableName = { area: 'records', name: 'failed_rejects' };

export const STAGED_REJECTS: Select = {
  kind: 'select',
  columns: passOn(stagedColumns('rejects').map(({ name }) => name)),
  from: { table: stagedRecord('rejects') },
};

export const CREATE_FAILED_REJECTS: Statement = {
  kind: 'create-table',
  table: FAILED_REJECTS,
  columns: stagedColumns('rejects'),
  ifExists: 'replace',
};

export const FILL_FAILED_REJECTS: Statement = {
  kind: 'insert',
  table: FAILED_REJECTS,
  query: STAGED_REJECTS,
};

export const DROP_FAILED_REJECTS: Statement = { kind: 'drop-table', table: FAILED_REJECTS };
