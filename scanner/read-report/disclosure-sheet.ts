import type { Workbook } from '../../engines/xlsx/workbook.ts';
import { COLUMNS, SHEETS } from '../../spec/profile/report-layout.ts';
import type { FieldDisclosure } from '../../spec/profile/scan-report.ts';
import { asFieldName, asLines, asText, headerKey, sheetRecords } from './sheet-records.ts';

export type DisclosureLookup = (tableCell: string, field: string) => FieldDisclosure | undefined;

const DECISIONS = ['listed', 'partly listed', 'none listed', 'withheld'] as const;

export async function readDisclosures(workbook: Workbook): Promise<DisclosureLookup> {
  const rows = await workbook.rows(SHEETS.disclosure);
  const records = sheetRecords(rows, [COLUMNS.table, COLUMNS.field, COLUMNS.decision]) ?? [];
  const disclosures = new Map<string, FieldDisclosure>();

  for (const record of records) {
    const decision = DECISIONS.find((it) => it === headerKey(record(COLUMNS.decision)));
    if (!decision) continue;
    disclosures.set(key(asText(record(COLUMNS.table)), asFieldName(record(COLUMNS.field))), {
      decision,
      reason: asText(record(COLUMNS.reason)),
      counted: asText(record(COLUMNS.counted)),
      shapes: asLines(record(COLUMNS.shapes)),
    });
  }
  return (tableCell, field) => disclosures.get(key(tableCell, field));
}

function key(tableCell: string, field: string): string {
  return JSON.stringify([tableCell, field]);
}
