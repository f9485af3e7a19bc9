import type { Workbook } from '../../engines/xlsx/workbook.ts';
import { COLUMNS, SHEETS } from '../../spec/profile/report-layout.ts';
import type { HistogramBin } from '../../spec/profile/scan-report.ts';
import { asMeasure, byField, type SheetRecord, sheetRecords } from './sheet-records.ts';

export type HistogramLookup = (tableCell: string, field: string) => HistogramBin[] | undefined;

export async function readHistograms(workbook: Workbook): Promise<HistogramLookup> {
  const headers = [COLUMNS.table, COLUMNS.field, COLUMNS.binFrom, COLUMNS.binTo];
  const records = sheetRecords(await workbook.rows(SHEETS.histograms), headers) ?? [];
  const recordsOf = byField(records);
  return (tableCell, field) => {
    const bins = recordsOf(tableCell, field).flatMap(binOf);
    return bins.length > 0 ? bins : undefined;
  };
}

function binOf(record: SheetRecord): HistogramBin[] {
  const count = asMeasure(record(COLUMNS.frequency));
  if (count === undefined) return [];
  return [{ from: record(COLUMNS.binFrom), to: record(COLUMNS.binTo), count }];
}
