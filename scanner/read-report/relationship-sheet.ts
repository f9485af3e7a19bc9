import type { Workbook } from '../../engines/xlsx/workbook.ts';
import { COLUMNS, SHEETS } from '../../spec/profile/report-layout.ts';
import { EVIDENCE, type Relationship } from '../../spec/profile/scan-report.ts';
import { asLines, asText, sheetRecords } from './sheet-records.ts';

/** By a table's true name. It gives undefined if the report has no such sheet. */
type RelationshipLookup = (table: string) => Relationship[] | undefined;

export async function readRelationships(workbook: Workbook): Promise<RelationshipLookup> {
  const headers = [COLUMNS.table, COLUMNS.field, COLUMNS.parentTable];
  const records = sheetRecords(await workbook.rows(SHEETS.relationships), headers);
  const byTable = new Map<string, Relationship[]>();
  for (const record of records ?? []) {
    const [table, fields] = [asText(record(COLUMNS.table)), asLines(record(COLUMNS.field))];
    if (fields.length === 0) continue;
    const parent = {
      table: asText(record(COLUMNS.parentTable)),
      fields: asLines(record(COLUMNS.parentField)),
    };
    const foundBy = EVIDENCE.filter((it) => asText(record(COLUMNS.foundBy)).includes(it));
    const relationship = { fields, parent: parent.table ? parent : undefined, foundBy };
    byTable.set(table, [...(byTable.get(table) ?? []), relationship]);
  }
  return (table) => records && (byTable.get(table) ?? []);
}
