import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { TableKind, TargetModel } from '../../../spec/target/target-model.ts';
import { planBridge } from '../bridges/plan-bridge.ts';
import { planGroup } from '../bridges/plan-group.ts';
import { planCalendar } from '../calendar/plan-calendar.ts';
import { planBand } from '../dimensions/plan-band.ts';
import { planDimension } from '../dimensions/plan-dimension.ts';
import { planMinidimension } from '../dimensions/plan-minidimension.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { planTable } from './plan-table.ts';
import type { StagedTable, TableParts } from './staged-table.ts';

export interface Planning {
  /** All the mappings of the load. */
  readonly running: readonly ResolvedMapping[];
  readonly model: TargetModel;
  /** The tables that are planned already. */
  readonly tables: readonly StagedTable[];
  /** The table's own mappings. Their statements come before its `build`, and their ledger after. */
  readonly own: readonly StagedMapping[];
}

/** A table that needs no mapping has no `parts`. */
type Planner = (table: TableParts, planning: Planning) => StagedTable;

const BY_KIND: Partial<Record<TableKind, Planner>> = {
  band: planBand,
  dimension: planDimension,
  minidimension: planMinidimension,
  bridge: planBridge,
  calendar: planCalendar,
  group: planGroup,
};

export function planByKind(table: TableParts, planning: Planning): StagedTable {
  const { kind } = table.target;
  return ((kind && BY_KIND[kind]) ?? planTable)(table, planning);
}
