import { findByName } from '../../../spec/names/find-by-name.ts';
import type { TargetModel, TargetTable } from '../../../spec/target/target-model.ts';
import { type Mart, resolveMart, tablesRead } from '../../../spec/warehouse/marts/resolve-mart.ts';
import type { PlannedTable } from '../plan.ts';
import type { StagedTable } from '../tables/staged-table.ts';
import { forgettingOthers } from './aggregate-records.ts';
import { cohortView } from './cohort-view.ts';
import { planAggregate } from './plan-aggregate.ts';

/** Adds the aggregates and cohorts that are made from these tables, once nothing changes those. */
export function withMarts(tables: readonly StagedTable[], model: TargetModel): StagedTable[] {
  const martsOf = (kind: TargetTable['kind'], planned: readonly PlannedTable[]): Mart[] =>
    model.tables
      .flatMap((table) => (table.kind === kind && resolveMart(table, model)) || [])
      .filter((mart) => tablesRead(mart).every(({ name }) => findByName(planned, name)));

  const aggregates = martsOf('aggregate', tables);
  const all = [
    ...tables.map((table) => {
      const isFact = findByName(model.tables, table.name)?.kind === 'fact';
      const own = aggregates.filter(({ origin }) => origin.name === table.name);
      return isFact || own.length > 0 ? forgettingOthers(table, own) : table;
    }),
    ...aggregates.map((mart) => planAggregate(mart, tables)),
  ];
  const cohorts = martsOf('cohort', all);
  return all.map((table) => {
    const own = cohorts.filter(({ origin }) => origin.name === table.name);
    if (own.length === 0) return table;
    return { ...table, views: [...(table.views ?? []), ...own.map(cohortView)] };
  });
}
