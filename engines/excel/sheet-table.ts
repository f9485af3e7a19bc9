import { once } from 'es-toolkit/function';
import { findTableStart, isSecondHeader } from '../delimited/header.ts';
import { recordsIn } from '../delimited/records.ts';
import { RunningTotals } from '../delimited/running-totals.ts';
import { isTotalRow, totalRowNote } from '../delimited/total-row.ts';
import type { RowBatch, TableSchema } from '../engine.ts';
import { distinctNames } from '../files/distinct-names.ts';
import type { FileTable } from '../files/file-reader.ts';
import type { PlacedColumn, TextRow } from '../files/pick-rows.ts';
import { Spool, type SpoolFile } from '../files/spool.ts';
import { headingsOfShortSheet } from './shown-names.ts';

/** The rows of a sheet that are not blank, from its top on each call. */
export type ReadSheet = () => AsyncIterable<readonly TextRow[]>;

interface Layout {
  /** Every row that is not blank. */
  readonly spool: Spool;
  readonly columns: readonly PlacedColumn[];
  /** Titles, notes and the header. */
  readonly rowsAbove: number;
  readonly rows: number;
  readonly notes: readonly string[];
}

interface SheetOptions {
  readonly hasHeader?: boolean;
  /** The minimum cell count. */
  readonly threshold: number;
  readonly spoolFile: SpoolFile;
}

const HEAD_ROWS = 60;

export function sheetTable(name: string, read: ReadSheet, options: SheetOptions): FileTable {
  const layout = once(() => findLayout(read, options));
  return {
    name,
    async describe(): Promise<TableSchema> {
      const { columns, notes } = await layout();
      return { columns: columns.map((column) => ({ name: column.name })), notes };
    },
    countRows: async () => (await layout()).rows,
    async *readRows(request): AsyncGenerator<RowBatch> {
      const { spool, columns, rowsAbove, rows } = await layout();
      yield* spool.read(columns, request, { start: rowsAbove, end: rowsAbove + rows });
    },
  };
}

/** Reads the whole sheet, since a column without a heading may start anywhere. */
async function findLayout(
  read: ReadSheet,
  { hasHeader, threshold, spoolFile }: SheetOptions,
): Promise<Layout> {
  const spool = new Spool(spoolFile);
  const head: TextRow[] = [];
  const lastFilled: number[] = [];
  let count = 0;
  let totals = 0;
  let endsInTotal = false;
  for await (const batch of read()) {
    for (const row of batch) {
      if (count < HEAD_ROWS) head.push(row);
      for (let at = 0; at < row.length; at++) if (row[at]) lastFilled[at] = count;
      endsInTotal = isTotalRow(row);
      totals += Number(endsInTotal);
      spool.add(row);
      count++;
    }
  }
  spool.flush();

  const margin = Math.min(...head.map((row) => row.findIndex(Boolean)));
  const top = head.map((row) => Array.from(row.slice(margin), (cell) => cell ?? ''));
  const { index, isHeader } = findTableStart(top, hasHeader);
  const used = lastFilled.flatMap((last, at) => (last >= index ? at : []));
  const written = isHeader ? used.map((at) => head[index]?.[at] ?? '') : [];
  const rowsAbove = index + Number(isHeader);
  const isPageOfText = used.length === 1 && new Set(head.map(String)).size === count;
  const isShort = threshold > 1 && (count - rowsAbove < threshold || isPageOfText);
  const header = isShort && !hasHeader ? headingsOfShortSheet(written) : written;
  const columns = distinctNames(header, used.length).map((name, at) => ({
    name,
    at: used[at] ?? 0,
  }));
  const mayBeTotal = endsInTotal && totals === 1;
  const hasTotal =
    mayBeTotal && (await lastAddsUp(spool.read(columns, { columns }, { start: rowsAbove })));
  return {
    spool,
    columns,
    rowsAbove,
    rows: count - rowsAbove - Number(hasTotal),
    notes: [
      index > 0 && 'The title or notes above the table were left out.',
      !isHeader &&
        hasHeader === undefined &&
        'The first row reads as a row, not a header, so the fields are numbered. ' +
          'If it is a header, set HAS_HEADER = yes.',
      header.join() !== written.join() &&
        'The sheet is too short to tell its header from a title or a name, so fields are numbered. ' +
          'If its first row is a header, set HAS_HEADER = yes.',
      isHeader &&
        isSecondHeader(top.slice(rowsAbove)) &&
        'The row below the header reads like units, but was counted. If it is no row, remove it.',
      mayBeTotal && totalRowNote(hasTotal),
    ].filter((note) => note !== false),
  };
}

async function lastAddsUp(csv: AsyncIterable<Buffer>): Promise<boolean> {
  const totals = new RunningTotals();
  for await (const rows of csv) {
    for (const { fields } of recordsIn(rows.toString(), ',')) totals.add(fields);
  }
  return totals.lastAddsUp();
}
