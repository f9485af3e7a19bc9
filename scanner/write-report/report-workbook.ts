import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';
import { COLUMNS, SHEETS, TRUNCATION_MARKER } from '../../spec/profile/report-layout.ts';
import type { FieldProfile } from '../../spec/profile/scan-report.ts';
import { listSheet } from './list-sheet.ts';
import {
  type Contents,
  disclosureSheet,
  fieldOverview,
  histogramSheet,
  tableOverview,
} from './overview-sheets.ts';
import { placeTables } from './place-tables.ts';
import { relationshipSheet } from './relationship-sheet.ts';
import type { Cell, Sheet } from './xlsx/sheet.ts';
import { workbookBytes } from './xlsx/workbook.ts';

/** ScanReport.xlsx. WhiteRabbit's sheets come first and in its order. */
export function reportWorkbook(report: DisclosedReport, contents: Contents): Promise<Uint8Array> {
  const tables = placeTables(report.tables, contents.hasValues);
  return workbookBytes([
    fieldOverview(tables, contents),
    tableOverview(tables),
    ...tables.flatMap(({ sheets }) => sheets.map(({ name, fields }) => valueSheet(name, fields))),
    settingsSheet(report),
    ...(contents.hasValues ? [disclosureSheet(tables)] : []),
    ...(contents.hasStatistics ? [histogramSheet(tables)] : []),
    relationshipSheet(report.tables),
  ]);
}

function valueSheet(name: string, fields: readonly FieldProfile[]): Sheet {
  const rows: Cell[][] = [];
  const put = (row: number, column: number, cell: Cell): void => {
    rows[row] ??= [];
    rows[row][column] = cell;
  };
  for (const [at, { name: header, values, listedAs, truncated }] of fields.entries()) {
    const counts = listedAs === 'words' ? COLUMNS.wordCount : COLUMNS.frequency;
    put(0, 2 * at, { value: header, style: 'header' });
    put(0, 2 * at + 1, { value: counts, style: 'figureHeader' });
    for (const [index, { value, count }] of values.entries()) {
      put(index + 1, 2 * at, { value, style: 'text' });
      put(index + 1, 2 * at + 1, { value: count, style: 'count' });
    }
    if (truncated) put(values.length + 1, 2 * at, { value: TRUNCATION_MARKER, style: 'faint' });
  }
  return { name, rows };
}

function settingsSheet({ settings }: DisclosedReport): Sheet {
  const sheet = listSheet<[string, string]>(
    SHEETS.settings,
    [
      { header: 'Key', value: ([key]) => key },
      { header: 'Value', value: ([, value]) => value, style: 'text' },
    ],
    Object.entries(settings),
  );
  return { ...sheet, hasFilter: false };
}
