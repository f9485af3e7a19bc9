import { counted } from '../../spec/counted.ts';
import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import type { EtlDocument } from './document-model.ts';
import { mappedTables } from './mapped-tables.ts';
import { overviewChapter } from './overview-chapter.ts';
import { sourceAppendix } from './source-appendix.ts';
import { targetChapter } from './target-chapter.ts';
import { unmappedAppendix } from './unmapped-appendix.ts';

/** Without a report, the document lacks only the row counts and the commonest values. */
export function etlDocument(spec: Spec, model: TargetModel, report?: DisclosedReport): EtlDocument {
  const mapped = mappedTables(spec, model);
  const source = spec.source.filter((table) => !table.stem);
  const sourceFields = source.flatMap((table) => table.fields);
  const arrows = spec.mappings.flatMap(({ fields }) => fields.flatMap((field) => field.arrows));
  const target = model.name.replace(/^cdm-/, 'OMOP CDM ');
  return {
    title: spec.title.trim() || `Source data to ${target}`,
    subtitle: 'ETL specification',
    facts: [
      {
        label: 'Source',
        value: `${counted(source.length, 'table')}, ${counted(sourceFields.length, 'field')}`,
      },
      { label: 'Target', value: `${target}, with ${counted(mapped.length, 'table')} mapped` },
      {
        label: 'Mappings',
        value: `${counted(spec.mappings.length, 'table mapping')}, ${counted(arrows.length, 'field arrow')}`,
      },
    ],
    chapters: [
      overviewChapter(mapped),
      ...mapped.map(targetChapter),
      ...(spec.source.length > 0 ? [sourceAppendix(spec.source, report)] : []),
      unmappedAppendix(spec, model, mapped),
    ].filter((chapter) => chapter.blocks.length > 0),
  };
}
