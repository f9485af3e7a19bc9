import type { Cell, Row } from '../../engines/xlsx/sheet-rows.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { COLUMNS } from '../../spec/profile/report-layout.ts';
import type { Statistic } from '../../spec/profile/scan-report.ts';
import { remembered } from '../../spec/remembered.ts';

/** One row's cells by their column's header. A column that is not there is blank. */
export type SheetRecord = (header: string) => Cell | undefined;

/** The rows below the first that has all the given headers. Undefined when none has. */
export function sheetRecords(
  rows: readonly Row[],
  headers: readonly string[],
): SheetRecord[] | undefined {
  const start = rows.findIndex((row) =>
    headers.every((header) => row.some((cell) => headerKey(cell) === headerKey(header))),
  );
  const keys = rows[start]?.map(headerKey);
  if (!keys) return undefined;
  const columnOf = remembered((header) => keys.indexOf(headerKey(header)));
  return rows.slice(start + 1).map((row) => (header) => row[columnOf(header)]);
}

export function headerKey(cell: Cell | undefined): string {
  return asText(cell).trim().toLowerCase();
}

export function asText(cell: Cell | undefined): string {
  return String(cell ?? '');
}

export function asLines(cell: Cell | undefined): string[] {
  return asText(cell).split(/\r?\n/).filter(Boolean);
}

/** WhiteRabbit leaves a file's byte order mark in the name of its first field. */
export function asFieldName(cell: Cell | undefined): string {
  return asText(cell).replaceAll('\uFEFF', '');
}

/** Also reads `<= 123`, `<10` and `12.5%`. WhiteRabbit's -1 means that it did not count. */
export function asMeasure(cell: Cell | undefined): number | undefined {
  if (typeof cell === 'number') return cell >= 0 ? cell : undefined;
  const [, digits, percent] = /^[\s<>=≤≥]*(\d+(?:\.\d+)?) ?(%)?\s*$/.exec(cell ?? '') ?? [];
  if (digits === undefined) return undefined;
  return Number(digits) / (percent ? 100 : 1);
}

export function asStatistic(cell: Cell | undefined): Statistic | undefined {
  if (cell === undefined) return undefined;
  if (typeof cell === 'number') return { value: cell };
  const [, sign, text] = /^(?:([<>])=?\s*)?(.+)$/.exec(cell.trim()) ?? [];
  if (text === undefined) return undefined;
  const value = Number.isFinite(Number(text)) ? Number(text) : text;
  return sign ? { value, bound: sign === '<' ? '<=' : '>=' } : { value };
}

/** Gives the records of a sheet that are about a field, which is named as in the overview. */
export function byField(
  records: readonly SheetRecord[],
): (tableCell: string, field: string) => SheetRecord[] {
  if (records.length === 0) return () => [];
  const groups = groupsByKey(records, (record) =>
    JSON.stringify([asText(record(COLUMNS.table)), asFieldName(record(COLUMNS.field))]),
  );
  return (tableCell, field) => groups.get(JSON.stringify([tableCell, field])) ?? [];
}
