import type { Workbook } from '../../engines/xlsx/workbook.ts';
import { COLUMNS, SHEETS } from '../../spec/profile/report-layout.ts';
import type { FieldDisclosure } from '../../spec/profile/scan-report.ts';
import {
  asLines,
  asText,
  byField,
  headerKey,
  type SheetRecord,
  sheetRecords,
} from './sheet-records.ts';

export type DisclosureLookup = (tableCell: string, field: string) => FieldDisclosure | undefined;

const DECISIONS = ['listed', 'partly listed', 'none listed', 'withheld'] as const;

export async function readDisclosures(workbook: Workbook): Promise<DisclosureLookup> {
  const rows = await workbook.rows(SHEETS.disclosure);
  const records = sheetRecords(rows, [COLUMNS.table, COLUMNS.field, COLUMNS.decision]) ?? [];
  const recordsOf = byField(records);
  return (tableCell, field) => recordsOf(tableCell, field).flatMap(disclosureOf).at(-1);
}

function disclosureOf(record: SheetRecord): FieldDisclosure[] {
  const decision = DECISIONS.find((it) => it === headerKey(record(COLUMNS.decision)));
  if (!decision) return [];
  const [reason, counted] = [asText(record(COLUMNS.reason)), asText(record(COLUMNS.counted))];
  return [{ decision, reason, counted, shapes: asLines(record(COLUMNS.shapes)) }];
}
