import { stagedColumns, stagedRecord } from '../generator/plan/records.ts';
import type { Statement, TableName } from '../generator/plan/tree/nodes.ts';
import { allOf } from '../generator/plan/tree/queries.ts';

/** The rejects of the last run, if that failed. They are patient data, so they stay in the target. */
export const FAILED_REJECTS: TableName = { area: 'records', name: 'failed_rejects' };

export const STAGED_REJECTS = allOf({
  table: stagedRecord('rejects'),
  columns: stagedColumns('rejects'),
});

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
