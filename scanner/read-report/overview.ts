import { LONGEST_SHEET_NAME } from '../../engines/xlsx/bounds.ts';
import type { Workbook } from '../../engines/xlsx/workbook.ts';
import { Failure } from '../../spec/failure.ts';
import { COLUMNS, SHEETS, STATISTIC_COLUMNS } from '../../spec/profile/report-layout.ts';
import {
  type FieldProfile,
  STATISTIC_NAMES,
  type Statistics,
  type TableProfile,
} from '../../spec/profile/scan-report.ts';
import { type DisclosureLookup, readDisclosures } from './disclosure-sheet.ts';
import { type HistogramLookup, readHistograms } from './histogram-sheet.ts';
import { readRelationships } from './relationship-sheet.ts';
import {
  asFieldName,
  asLines,
  asMeasure,
  asStatistic,
  asText,
  type SheetRecord,
  sheetRecords,
} from './sheet-records.ts';

/** A table without its values. */
export interface TableOverview {
  readonly profile: TableProfile;
  /** For each of its fields, the sheet where the values would be. */
  readonly valueSheets: readonly string[];
}

interface TableRecords {
  readonly summary?: SheetRecord;
  readonly fields: SheetRecord[];
}

const OLD_OVERVIEW_SHEET = 'Overview';

export async function readOverview(workbook: Workbook, label: string): Promise<TableOverview[]> {
  const sheet = workbook.sheetNames.includes(SHEETS.fields) ? SHEETS.fields : OLD_OVERVIEW_SHEET;
  const fields = sheetRecords(await workbook.rows(sheet), [COLUMNS.table, COLUMNS.field]);
  if (!fields) {
    throw new Failure(
      `${label} is not a scan report: it has no "${SHEETS.fields}" sheet with the columns ` +
        `${COLUMNS.table} and ${COLUMNS.field}. Give a file that Warren or WhiteRabbit wrote.`,
    );
  }
  const summaries = sheetRecords(await workbook.rows(SHEETS.tables), [COLUMNS.table]) ?? [];
  const disclosureOf = await readDisclosures(workbook);
  const histogramOf = await readHistograms(workbook);
  const relationshipsOf = await readRelationships(workbook);
  return [...groupByTable(summaries, fields)].map(([tableCell, records]) => {
    const { profile, valueSheets } = tableOverview(tableCell, records, disclosureOf, histogramOf);
    return { valueSheets, profile: { ...profile, relationships: relationshipsOf(profile.name) } };
  });
}

function groupByTable(
  summaries: readonly SheetRecord[],
  fields: readonly SheetRecord[],
): Map<string, TableRecords> {
  const tables = new Map<string, TableRecords>();
  for (const summary of summaries) {
    const tableCell = asText(summary(COLUMNS.table));
    if (tableCell) tables.set(tableCell, { summary, fields: [] });
  }

  let tableCell = '';
  for (const field of fields) {
    // Merging a table's cells in Excel leaves its name on the first row only.
    tableCell = asText(field(COLUMNS.table)) || tableCell;
    if (!tableCell) continue;
    const table = tables.get(tableCell) ?? { fields: [] };
    if (field(COLUMNS.field) !== undefined || field(COLUMNS.type)) table.fields.push(field);
    tables.set(tableCell, table);
  }
  return tables;
}

function tableOverview(
  tableCell: string,
  { summary, fields }: TableRecords,
  disclosureOf: DisclosureLookup,
  histogramOf: HistogramLookup,
): TableOverview {
  const either: SheetRecord = (header) => summary?.(header) ?? fields[0]?.(header);
  const rows = asMeasure(either(COLUMNS.rows));
  const rowsChecked = asMeasure(either(COLUMNS.rowsChecked));
  const ownSheet = tableCell.slice(0, LONGEST_SHEET_NAME).replaceAll('/', '_');

  function fieldOverview(field: SheetRecord): FieldProfile {
    const name = asFieldName(field(COLUMNS.field));
    return {
      name,
      description: asText(field(COLUMNS.description)),
      type: asText(field(COLUMNS.type)),
      format: asText(field(COLUMNS.format)) || undefined,
      maxLength: asMeasure(field(COLUMNS.maxLength)),
      fractionEmpty: asMeasure(field(COLUMNS.fractionEmpty)),
      uniqueCount: asMeasure(field(COLUMNS.uniqueCount)),
      fractionUnique: asMeasure(field(COLUMNS.fractionUnique)),
      statistics: statistics(field),
      values: [],
      listedAs: 'values',
      truncated: (rows ?? rowsChecked) !== 0,
      histogram: histogramOf(tableCell, name),
      disclosure: disclosureOf(tableCell, name),
    };
  }

  return {
    valueSheets: fields.map((field) => asText(field(COLUMNS.valueSheet)) || ownSheet),
    profile: {
      name: asText(either(COLUMNS.trueName)) || tableCell,
      description: asText(summary?.(COLUMNS.description)),
      rows,
      rowsChecked,
      notes: asLines(summary?.(COLUMNS.notes)),
      fields: fields.map(fieldOverview),
    },
  };
}

function statistics(field: SheetRecord): Statistics | undefined {
  const given = STATISTIC_NAMES.map(
    (name) => [name, asStatistic(field(STATISTIC_COLUMNS[name]))] as const,
  ).filter(([, statistic]) => statistic);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
