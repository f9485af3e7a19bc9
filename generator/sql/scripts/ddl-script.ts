import type { Dialect } from '../../../engines/dialects/dialect.ts';
import type { TargetModel } from '../../../spec/target/target-model.ts';
import { resolveMart } from '../../../spec/warehouse/marts/resolve-mart.ts';
import { roleViews } from '../../plan/calendar/role-views.ts';
import { cohortView } from '../../plan/marts/cohort-view.ts';
import { partitioned, withPartitions } from '../../plan/marts/partitions.ts';
import { planKeys } from '../../plan/publishing/plan-keys.ts';
import { createTables } from '../../plan/publishing/plan-publishing.ts';
import { tableColumns } from '../../plan/tables/table-columns.ts';
import type { Statement } from '../../plan/tree/nodes.ts';
import { targetTable } from '../../plan/tree/tables.ts';
import { type Places, scriptAreas } from './places.ts';
import type { Script, Section } from './script.ts';

/** Every table of the model. It drops nothing, and leaves a table that exists as it is. */
export function ddlScript(model: TargetModel, dialect: Dialect, places: Places): Script {
  const stored = model.tables.filter(({ kind }) => kind !== 'cohort');
  const tables = stored.map((table) =>
    partitioned({ name: table.name, columns: tableColumns(table) }, table),
  );
  const views = model.tables.flatMap((table) => {
    const cohort = table.kind === 'cohort' ? resolveMart(table, model) : undefined;
    return [
      ...roleViews(table, model),
      ...(cohort?.problems.length === 0 ? [cohortView(cohort)] : []),
    ];
  });
  const makingViews = views.map(
    ({ name, query }): Statement => ({ kind: 'view', table: targetTable(name), query }),
  );
  const keys = withPartitions(planKeys(stored), tables);
  const afterLoad = (name: string, kind: Statement['kind']): Section => ({
    name,
    purpose: `Add the ${name}, once the tables are filled`,
    statements: keys.filter((key) => key.kind === kind),
  });
  return {
    printer: { dialect, areas: scriptAreas(places, dialect) },
    introduction: `The tables of ${model.name}. Fill them before you add keys and indexes: that is faster.`,
    sections: [
      {
        name: 'tables',
        purpose: 'Create the tables',
        statements: [...createTables(tables, 'keep'), ...makingViews],
      },
      ...(keys.some(({ kind }) => kind === 'partition')
        ? [afterLoad('partitions', 'partition')]
        : []),
      afterLoad('primary keys', 'primary-key'),
      afterLoad('indexes', 'index'),
      afterLoad('foreign keys', 'foreign-key'),
    ],
  };
}
