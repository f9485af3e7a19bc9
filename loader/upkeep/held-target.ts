import type { TableName } from '../../generator/plan/tree/nodes.ts';
import type { Session } from '../session.ts';

/** The target as the last run left it. */
export interface HeldTarget {
  /** Reads its small records. */
  readonly rows: Session['rows'];
  /** Undefined where there is no such table, view or record. */
  fieldsOf(table: TableName): Promise<readonly string[] | undefined>;
  /** Of one that is there. */
  hasRows(table: TableName): Promise<boolean>;
}
