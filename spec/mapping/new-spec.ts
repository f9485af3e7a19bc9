import type { ScanReport, TableProfile } from '../profile/scan-report.ts';
import type { SourceTable, Spec, SpecTarget } from './spec.ts';

/** A spec without mappings. It takes the report's structure and none of its values. */
export function newSpec(
  report: Pick<ScanReport, 'tables'>,
  target: SpecTarget,
  reportPath?: string,
): Spec {
  return {
    title: '',
    report: reportPath,
    target,
    mappings: [],
    targetOrder: [],
    targetNotes: [],
    source: report.tables.map(structureOf),
  };
}

function structureOf(table: TableProfile): SourceTable {
  return {
    name: table.name,
    description: table.description,
    comment: '',
    stem: false,
    fields: table.fields.map(({ name, type, format, description }) => ({
      name,
      type,
      format: format || undefined,
      description,
      comment: '',
    })),
  };
}
