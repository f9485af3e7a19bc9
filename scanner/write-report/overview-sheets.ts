import { COLUMNS, SHEETS, STATISTIC_COLUMNS } from '../../spec/profile/report-layout.ts';
import {
  type FieldProfile,
  type HistogramBin,
  STATISTIC_NAMES,
  type Statistic,
} from '../../spec/profile/scan-report.ts';
import { type Column, listSheet } from './list-sheet.ts';
import type { PlacedTable } from './place-tables.ts';
import type { Cell, Sheet } from './xlsx/sheet.ts';

export interface Contents {
  readonly hasValues: boolean;
  readonly hasStatistics: boolean;
}

interface PlacedField extends PlacedTable {
  readonly field: FieldProfile;
  readonly list: Cell['link'];
}

/** WhiteRabbit's word for a count that is not known. */
const UNKNOWN = -1;

const TABLE: Column<PlacedTable> = {
  header: COLUMNS.table,
  value: ({ label }) => label,
  style: 'text',
};
const ROWS: Column<PlacedTable> = {
  header: COLUMNS.rows,
  value: ({ table }) => table.rows ?? UNKNOWN,
  style: 'count',
};
const ROWS_CHECKED: Column<PlacedTable> = {
  header: COLUMNS.rowsChecked,
  value: ({ table }) => table.rowsChecked ?? UNKNOWN,
  style: 'count',
};
const TRUE_NAME: Column<PlacedTable> = {
  header: COLUMNS.trueName,
  value: ({ table, label }) => (label === table.name ? undefined : table.name),
  style: 'text',
  isOptional: true,
};
const FIELD: Column<PlacedField> = {
  header: COLUMNS.field,
  value: ({ field }) => field.name,
  style: 'text',
  link: ({ list }) => list,
};

const VALUE_COLUMNS: readonly Column<PlacedField>[] = [
  ROWS_CHECKED,
  { header: COLUMNS.fractionEmpty, value: ({ field }) => field.fractionEmpty, style: 'percent' },
  { header: COLUMNS.uniqueCount, value: ({ field }) => field.uniqueCount, style: 'count' },
  { header: COLUMNS.fractionUnique, value: ({ field }) => field.fractionUnique, style: 'percent' },
];

const STATISTICS: readonly Column<PlacedField>[] = STATISTIC_NAMES.map((name) => ({
  header: STATISTIC_COLUMNS[name],
  value: ({ field }) => statisticCell(field.statistics?.[name]),
  style: 'figure',
}));

export function fieldOverview(tables: readonly PlacedTable[], contents: Contents): Sheet {
  const columns: Column<PlacedField>[] = [
    TABLE,
    FIELD,
    { header: COLUMNS.description, value: ({ field }) => field.description },
    { header: COLUMNS.type, value: ({ field }) => field.type },
    { header: COLUMNS.maxLength, value: ({ field }) => field.maxLength ?? 0, style: 'count' },
    ROWS,
    ...(contents.hasValues ? VALUE_COLUMNS : []),
    ...(contents.hasStatistics ? STATISTICS : []),
    { header: COLUMNS.format, value: ({ field }) => field.format, isOptional: true },
    TRUE_NAME,
    {
      header: COLUMNS.valueSheet,
      value: ({ sheets, list }) => (sheets.length > 1 ? list?.sheet : undefined),
      isOptional: true,
    },
  ];
  const items = tables
    .map(placeFields)
    .flatMap((fields) => (fields.length > 0 ? [...fields, undefined] : []));
  return { ...listSheet(SHEETS.fields, columns, items), frozenColumns: 2 };
}

export function tableOverview(tables: readonly PlacedTable[]): Sheet {
  const columns: Column<PlacedTable>[] = [
    { ...TABLE, link: ({ sheets: [sheet] }) => sheet && { sheet: sheet.name, column: 0 } },
    { header: COLUMNS.description, value: ({ table }) => table.description },
    ROWS,
    ROWS_CHECKED,
    { header: COLUMNS.fieldCount, value: ({ table }) => table.fields.length, style: 'count' },
    {
      header: COLUMNS.emptyFieldCount,
      value: ({ table }) => table.fields.filter(({ type }) => type === 'EMPTY').length,
      style: 'count',
    },
    TRUE_NAME,
    {
      header: COLUMNS.notes,
      value: ({ table }) => table.notes.join('\n') || undefined,
      style: 'lines',
      isOptional: true,
    },
  ];
  return { ...listSheet(SHEETS.tables, columns, tables), frozenColumns: 1 };
}

export function disclosureSheet(tables: readonly PlacedTable[]): Sheet {
  const columns: Column<PlacedField>[] = [
    TABLE,
    FIELD,
    { header: COLUMNS.decision, value: ({ field }) => field.disclosure?.decision },
    { header: COLUMNS.reason, value: ({ field }) => field.disclosure?.reason, style: 'lines' },
    { header: COLUMNS.counted, value: ({ field }) => field.disclosure?.counted },
    {
      header: COLUMNS.shapes,
      value: ({ field }) => field.disclosure?.shapes.join('\n') || undefined,
      style: 'lines',
    },
  ];
  return {
    ...listSheet(SHEETS.disclosure, columns, tables.flatMap(placeFields)),
    frozenColumns: 2,
  };
}

export function histogramSheet(tables: readonly PlacedTable[]): Sheet {
  const columns: Column<PlacedField & HistogramBin>[] = [
    TABLE,
    { ...FIELD, link: undefined },
    { header: COLUMNS.binFrom, value: ({ from }) => from, style: 'figure' },
    { header: COLUMNS.binTo, value: ({ to }) => to, style: 'figure' },
    { header: COLUMNS.frequency, value: ({ count }) => count, style: 'count' },
  ];
  const bins = tables
    .flatMap(placeFields)
    .flatMap((placed) => (placed.field.histogram ?? []).map((bin) => ({ ...placed, ...bin })));
  return listSheet(SHEETS.histograms, columns, bins);
}

function placeFields(placed: PlacedTable): PlacedField[] {
  const lists = new Map(
    placed.sheets.flatMap(({ name, fields }) =>
      fields.map((field, at) => [field, { sheet: name, column: 2 * at }] as const),
    ),
  );
  return placed.table.fields.map((field) => ({ ...placed, field, list: lists.get(field) }));
}

function statisticCell(statistic: Statistic | undefined): Cell['value'] | undefined {
  return statistic?.bound ? `${statistic.bound} ${statistic.value}` : statistic?.value;
}
