import { type ConceptFiles, conceptFileWarnings } from '../../spec/concepts/concept-file.ts';
import { byTargetTable, loadOrder } from '../../spec/mapping/resolve/load-order.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import { feedsStem, withRoutes } from '../../spec/mapping/resolve/with-routes.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { namesOf } from '../../spec/names/named.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { withUnmapped } from '../../spec/warehouse/with-unmapped.ts';
import { roleViews } from './calendar/role-views.ts';
import { planConceptFiles } from './concepts/plan-concept-files.ts';
import { type PlannedUnmapped, planUnmapped } from './concepts/plan-unmapped.ts';
import { withGatedInput } from './incremental/gated-input.ts';
import { withWatermark } from './incremental/source-watermark.ts';
import { generatorOf, planGeneratedLines } from './ledger/generated-lines.ts';
import type { Feed } from './mappings/plan-mapping.ts';
import { type MappingPreview, planPreview } from './mappings/plan-preview.ts';
import { partitioned, withPartitions } from './marts/partitions.ts';
import { withMarts } from './marts/plan-marts.ts';
import type { Plan, PlannedTable } from './plan.ts';
import { planLoadedKeys } from './publishing/plan-keys.ts';
import { prepareRecords, replaceRecords } from './publishing/plan-records.ts';
import { InputPlanner } from './relations/input-planner.ts';
import type { StagedTable } from './tables/staged-table.ts';
import { TablePlanner } from './tables/table-planner.ts';
import { withKeptKeys } from './upkeep/kept-keys.ts';
import { withKeptParents } from './upkeep/kept-parents.ts';

export interface LoadPlan extends Plan {
  /** By the mapping's id. */
  readonly previews: ReadonlyMap<string, MappingPreview>;
  readonly unmapped: readonly PlannedUnmapped[];
  /** What is left out, since the vocabulary lacks a table or a file's codes are not approved. */
  readonly warnings: readonly string[];
  /** The ids of all mappings that run, and what stands for one in a `generated` table. */
  readonly mappings: readonly string[];
  /** The tables whose rows Warren makes without a mapping. */
  readonly generated: readonly string[];
  /** The ids of the mappings into the stem table, and the tables that nothing else fills. */
  readonly stem: { readonly mappings: readonly string[]; readonly tables: readonly string[] };
  /** The plan for publishing, where these tables are to stay as they are. */
  without(spared: readonly string[]): Plan;
}

/**
 * The spec must have no problem that `blocksLoad`. `files` are those that its rules name, and
 * `vocabulary` the tables that the run's vocabulary has, if that is known. A run that `isFull`
 * compares every row of its incremental mappings, whatever its stamp.
 */
export function planLoad(
  spec: Spec,
  model: TargetModel,
  files: ConceptFiles,
  vocabulary?: ReadonlySet<string>,
  isFull = false,
): LoadPlan {
  const running = withRoutes(resolveSpec(spec, model), model).map(withGatedInput);
  const mappings = running.filter(({ route }) => !route);
  const planner = new TablePlanner(running, model, files);
  const inputs = new InputPlanner(mappings, {
    model,
    isFull,
    loaded: (target) => {
      const table = planner.tables.find(({ name }) => name === target.name);
      return table?.whole ?? table?.rows;
    },
    lacks: (table) => vocabulary?.has(table) === false,
  });

  planner.before(planConceptFiles(files));
  for (const target of withUnmapped(loadOrder(byTargetTable(running)).order, running, model)) {
    const feeds = mappings.flatMap((resolved, index): Feed[] => {
      if ((resolved.bridge?.group ?? resolved.target) !== target) return [];
      const { statements, ...input } = inputs.plan(resolved);
      planner.before(statements);
      return [{ ...resolved, ...input, number: index + 1 }];
    });
    planner.add(target, feeds);
  }
  planner.finish();
  const isMapped = (name: string): boolean => mappings.some(({ target }) => target?.name === name);
  const planned = withMarts(withKeptParents(planner.tables, running, model), model);
  const generated = planned.filter(
    ({ name }) => !isMapped(name) && findByName(model.tables, name)?.kind,
  );
  const tables = completed(planned, generated, model);
  const sources = inputs.sources.map((source) => withWatermark(source, mappings, isFull));
  const without = (spared: readonly string[]): Plan =>
    publishing(
      sources,
      tables.filter(({ name }) => !spared.includes(name)),
      model,
    );
  return {
    ...without([]),
    without,
    mappings: [
      ...mappings.map(({ mapping }) => mapping.id),
      ...generated.map(({ name }) => generatorOf(name)),
    ],
    generated: namesOf(generated),
    stem: {
      mappings: mappings.filter(feedsStem).map(({ mapping }) => mapping.id),
      tables: namesOf(tables).filter((name) => !isMapped(name) && !findByName(generated, name)),
    },
    previews: new Map(planner.mappings.map((each) => [each.feed.mapping.id, planPreview(each)])),
    unmapped: planner.mappings.flatMap(planUnmapped),
    warnings: [...conceptFileWarnings(files), ...inputs.warnings],
  };
}

/** With their views and partitions, and the ledger's lines of the `generated` ones. */
function completed(
  tables: readonly StagedTable[],
  generated: readonly PlannedTable[],
  model: TargetModel,
): StagedTable[] {
  return tables.map((table) => {
    const target = findByName(model.tables, table.name);
    const views = [...(table.views ?? []), ...(target ? roleViews(target, model) : [])];
    // A generated table may grow until the last one is built.
    const lines = table === tables.at(-1) ? generated.map(planGeneratedLines) : [];
    return partitioned({ ...table, build: [...table.build, ...lines], views }, target);
  });
}

function publishing(
  sources: Plan['sources'],
  tables: readonly StagedTable[],
  model: TargetModel,
): Plan {
  const keys = planLoadedKeys(tables.flatMap(({ name }) => findByName(model.tables, name) ?? []));
  return {
    sources,
    prepare: prepareRecords(),
    // A staged table lasts as long as the plan names it.
    tables: tables.map(({ loaded, dropped, record, ...planned }) => planned),
    record: [...tables.flatMap(({ record }) => record), ...replaceRecords(tables)],
    keys: withKeptKeys(withPartitions(keys, tables), tables),
  };
}
