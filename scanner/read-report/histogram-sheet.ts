import type { Workbook } from '../../engines/xlsx/workbook.ts';
import { COLUMNS, SHEETS } from '../../spec/profile/report-layout.ts';
import type { HistogramBin } from '../../spec/profile/scan-report.ts';
import { asFieldName, asMeasure, asText, sheetRecords } from './sheet-records.ts';

export type HistogramLookup = (tableCell: string, field: string) => HistogramBin[] | undefined;

export async function readHistograms(workbook: Workbook): Promise<HistogramLookup> {
  const headers = [COLUMNS.table, COLUMNS.field, COLUMNS.binFrom, COLUMNS.binTo];
  const records = sheetRecords(await workbook.rows(SHEETS.histograms), headers) ?? [];
  const histograms = new Map<string, HistogramBin[]>();
  for (const record of records) {
    const count = asMeasure(record(COLUMNS.frequency));
    if (count === undefined) continue;
    const key = JSON.stringify([asText(record(COLUMNS.table)), asFieldName(record(COLUMNS.field))]);
    const bin = { from: record(COLUMNS.binFrom), to: record(COLUMNS.binTo), count };
    histograms.set(key, [...(histograms.get(key) ?? []), bin]);
  }
  return (tableCell, field) => histograms.get(JSON.stringify([tableCell, field]));
}
