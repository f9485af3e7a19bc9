import { counted } from '../../spec/counted.ts';
import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';
import { blocksLoad } from '../../spec/mapping/check/problem.ts';
import { byTargetTable, loadOrder } from '../../spec/mapping/resolve/load-order.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import { withRoutes } from '../../spec/mapping/resolve/with-routes.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { UNNAMED_MODEL } from '../../spec/riah/import-target.ts';
import { modelLabel } from '../../spec/target/model-label.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { generatedTablesChapter } from './chapters/generated-tables-chapter.ts';
import { loadOrderBlocks } from './chapters/load-order-blocks.ts';
import { overviewChapter } from './chapters/overview-chapter.ts';
import { parameterBlocks } from './chapters/parameter-blocks.ts';
import { openProblems, problemsAppendix } from './chapters/problems-appendix.ts';
import { relationsChapter } from './chapters/relations-chapter.ts';
import { sourceAppendix } from './chapters/source-appendix.ts';
import { starsChapter } from './chapters/stars-chapter.ts';
import { targetChapter } from './chapters/target-chapter.ts';
import { unmappedAppendix } from './chapters/unmapped-appendix.ts';
import type { EtlDocument } from './document-model.ts';
import { type MappedTable, mappedTables } from './mapped-tables.ts';

/** Without a report, the document lacks only the row counts and the commonest values. */
export function etlDocument(spec: Spec, model: TargetModel, report?: DisclosedReport): EtlDocument {
  const mapped = mappedTables(spec, model);
  const problems = openProblems(spec, model, report);
  const canRun = !problems.some(blocksLoad);
  const target = modelLabel(model.name);
  return {
    title:
      spec.title.trim() ||
      `Source data to ${model.name === UNNAMED_MODEL ? 'the target model' : target}`,
    subtitle: 'ETL specification',
    facts: facts(spec, `${target}, with ${counted(mapped.length, 'table')} mapped`),
    chapters: [
      overviewChapter(mapped, [
        ...loadOrderBlocks(canRun ? asLoaded(mapped, spec, model) : mapped, canRun),
        ...parameterBlocks(spec.parameters ?? []),
      ]),
      starsChapter(model, mapped),
      relationsChapter(spec, model),
      ...mapped.map((table) => targetChapter(table, model)),
      generatedTablesChapter(spec, model),
      ...sourceAppendix(spec.source, report),
      unmappedAppendix(spec, model, mapped),
      problemsAppendix(problems),
    ].filter((chapter) => chapter.blocks.length > 0),
  };
}

function facts(spec: Spec, target: string): EtlDocument['facts'] {
  const source = spec.source.filter((table) => !table.stem);
  const fields = source.flatMap((table) => table.fields);
  const arrows = spec.mappings.flatMap((mapping) =>
    mapping.fields.flatMap((field) => field.arrows),
  );
  const size = `${counted(source.length, 'table')}, ${counted(fields.length, 'field')}`;
  return [
    ...(source.length > 0 ? [{ label: 'Source', value: size }] : []),
    { label: 'Target', value: target },
    {
      label: 'Mappings',
      value: `${counted(spec.mappings.length, 'table mapping')}, ${counted(arrows.length, 'field arrow')}`,
    },
  ];
}

/** The tables that the load takes, in its order, and then the rest. */
function asLoaded(mapped: readonly MappedTable[], spec: Spec, model: TargetModel): MappedTable[] {
  const { order } = loadOrder(byTargetTable(withRoutes(resolveSpec(spec, model), model)));
  const loaded = order.flatMap(({ name }) => mapped.find(({ table }) => table.name === name) ?? []);
  return [...new Set([...loaded, ...mapped])];
}
