import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import type { MemberPool } from '../dimensions/member-pool.ts';
import type { Feed } from '../mappings/plan-mapping.ts';
import type { PlannedTable } from '../plan.ts';
import type { MemberKeys } from '../relations/member-references.ts';
import type { StagedRows } from '../staged-rows.ts';
import type { ColumnDefinition, Input, Select, Statement, TableName } from '../tree/nodes.ts';
import type { Candidates, Judged, Uniqueness } from './plan-repeats.ts';

export interface TableParts {
  readonly target: TargetTable;
  /** The checks have made sure that all of a table's mappings get their ids in the same way. */
  readonly id: ResolvedMapping['id'];
  readonly parts: readonly StagedRows[];
  /** The mappings whose rows they are. For a route, those into the stem table. */
  readonly mappings: readonly ResolvedMapping[];
  /** Whether rows may share a key, through fan-out or the stem table. */
  readonly sharesKeys: boolean;
  readonly members: readonly MemberKeys[];
  readonly keeping?: Keeping;
}

/** Where the table keeps rows that this run does not stage. */
export interface Keeping {
  uniquenesses(usual: readonly Uniqueness[]): Uniqueness[];
  /** As `planRepeats`, against the rows that stay. */
  judge(
    columns: readonly ColumnDefinition[],
    candidates: Candidates,
    uniques: readonly Uniqueness[],
  ): Judged;
  /** Stages the part of the key map that has these rows' keys. Without `identity`, all of them. */
  keyMap(rows: Input, identity?: string): { table: TableName; statements: Statement[] };
  /** In place of the view that references look up. */
  referable(view: Statement): Statement[];
}

export interface StagedTable extends PlannedTable {
  /** The rows that load, under their staged names. */
  readonly loaded: TableName;
  /** Tables of the rows that were rejected here, each with its fate. */
  readonly dropped: readonly TableName[];
  /** Brings the new keys into the key map. */
  readonly record: readonly Statement[];
  /** Where references can add members to it. */
  readonly pool?: MemberPool;
  /** Takes on the rows that a later table asks for. The statements run after that table's. */
  grow?(later: LaterTable): { statements: Statement[]; rows: Select };
  /** For once `rows` are final. It gets the table without its `build`, and may give one to run last. */
  finish?(table: StagedTable): StagedTable;
}

export interface LaterTable {
  readonly target: TargetTable;
  readonly feeds: readonly Feed[];
  readonly rows: Select;
}
