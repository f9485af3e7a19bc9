import { sumBy } from 'es-toolkit/math';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { FieldContent } from '../../spec/disclosure/measurement.ts';
import type { Counting } from '../../spec/disclosure/person-key.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';
import { countRows } from '../profile/batch.ts';
import { cellLines } from '../stores/cell-lines.ts';
import type { RowStore } from '../stores/row-store.ts';
import { sampleOf } from '../stores/sample.ts';
import { measureBinaryFields } from './binary-fields.ts';
import { drawByKeys } from './draw-by-keys.ts';
import type { PeopleFinder } from './people.ts';
import { databaseOf, type SourceTable, type TableRows } from './source-table.ts';

export interface StoredTable extends Added {
  readonly fields: readonly string[];
  readonly rows: number;
  readonly notes: readonly string[];
}

interface Added {
  readonly rowsChecked: number;
  readonly counting: Counting;
  /** Measured on the way, and not to be profiled. */
  readonly binary?: ReadonlyMap<number, FieldContent>;
}

interface Destination {
  /** Without one, the rows are only counted. */
  readonly store?: RowStore;
  readonly firstField: number;
  readonly sample: Sample;
  readonly counting: Counting;
  readonly findPeople: PeopleFinder;
  onFetched(share: number): void;
}

/** What DuckDB stores for each cell beside its text. */
const OFFSET_BYTES = 4;

/** Counts all the table's rows, and puts its sample into the store. */
export async function storeTable(
  db: DuckDb,
  table: SourceTable,
  destination: Destination,
): Promise<StoredTable> {
  const { store, counting } = destination;
  if (table.count && (!store || table.width === 0)) {
    const notes = table.schema?.notes ?? [];
    return { rows: await table.count(), rowsChecked: 0, counting, fields: table.fields, notes };
  }
  const held = await storeHeld(db, table, destination);
  if (held) return held;
  const { result, fields, unread, notes } = await table.read(db, destination, (rows) =>
    storeRows(db, table, rows, destination),
  );
  return { ...result, rows: result.rows + unread, fields, notes };
}

/** Undefined where it takes a query: to find the people in a parent, or to draw a sample. */
async function storeHeld(
  db: DuckDb,
  { hold }: SourceTable,
  { store, firstField, sample, counting }: Destination,
): Promise<StoredTable | undefined> {
  if (!hold || !store?.addLines || counting.by === 'person of parent') return undefined;
  const held = await hold((cells, row) => {
    const key = counting.by === 'rows' ? String(row) : cells[counting.field];
    return cellLines(cells, firstField, key ?? '');
  });
  if (!held || held.result.length > sample.size) return undefined;
  const { result, fields, unread, notes } = held;
  await store.addLines(db, result);
  return { rows: result.length + unread, rowsChecked: result.length, counting, fields, notes };
}

async function storeRows(
  db: DuckDb,
  table: SourceTable,
  given: TableRows,
  { store, firstField, sample, counting, findPeople }: Destination,
): Promise<Added & { rows: number }> {
  const width = given.fields.length;
  const database = databaseOf(table, db);
  const count = (relation: string): Promise<number> => countRows(database, relation);
  if (!store || width === 0) return { rows: await count(given.relation), rowsChecked: 0, counting };

  const add = async (relation: string, expected: number): Promise<Added> => {
    const binary = await measureBinaryFields(database, relation, table);
    const people = await findPeople(db, table, relation, counting);
    const rows = { ...people, width, firstField, bytes: expected * rowBytes(table) };
    const rowsChecked = await store.add(db, rows).catch(async (error) => {
      await store.remove(db, rows);
      throw error;
    });
    return { rowsChecked, counting: people.counting, binary };
  };

  // Rows that seem to fit the sample are read without being counted first.
  const isToCount = given.count === undefined && given.expected >= sample.size;
  const mayDraw = isToCount || (given.count ?? 0) > sample.size;
  const draw = mayDraw ? await drawByKeys(db, table, given, sample) : undefined;
  let rows = isToCount ? (draw?.rows ?? (await count(given.toCount))) : (given.count ?? 0);
  if (rows <= sample.size) {
    const whole = await add(given.relation, rows || given.expected);
    rows = whole.rowsChecked;
    if (rows <= sample.size) return { ...whole, rows };
    await store.remove(db, { width, firstField });
  }
  const sampled = draw?.sampled ?? (await sampleOf(db, given.relation, rows, sample));
  return { ...(await add(sampled, sample.size)), rows };
}

function rowBytes({ firstRows, width }: SourceTable): number {
  const characters = sumBy(firstRows.flat(), (cell) => cell.length);
  return characters / (firstRows.length || 1) + OFFSET_BYTES * width;
}
