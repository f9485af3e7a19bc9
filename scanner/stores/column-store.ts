import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import { DUCKDB_PROFILE } from '../../engines/dialects/duckdb/duckdb-profile.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { keeperFor } from '../../engines/duckdb/kept-rows.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { embeddedDatabase } from './embedded-database.ts';
import { type Connections, type RowStore, type Rows, SLICE_WIDTH, slicesOf } from './row-store.ts';

const { bit } = DUCKDB_PROFILE;
const ROWS_AS_PEOPLE = `rowid::ubigint as person, ${bit('rowid::ubigint')} as person_bit`;
const ENOUGH_FOR_SHAPES = 2000;
/** With fewer rows, even unique values are grouped within the processor's cache. */
const MANY_ROWS = 400_000;

/**
 * One long table, which is grouped a column at a time, so that memory holds few hash tables. Long
 * cells go into a file, which gives them back a few at a time, and are grouped by their hashes.
 */
export function columnStore(connections: Connections, hasLongCells = false): RowStore {
  const [db] = connections;
  const tables = new Set<string>();
  const nearlyUnique = new Set<number>();
  let keeper = keeperFor(0);
  let hasPeople = false;
  let people = 0;
  let rows = 0;

  const tableOf = (field: number): string => `sample_${Math.floor(field / SLICE_WIDTH)}`;
  const drop = async (): Promise<void> => {
    for (const table of tables) await keeper.drop(db, table);
  };

  async function add(on: DuckDb, { relation, width, person, bytes }: Rows): Promise<number> {
    keeper = keeperFor(hasLongCells ? Number.POSITIVE_INFINITY : bytes);
    hasPeople = person !== undefined;
    nearlyUnique.clear();
    // Packing each value into an integer costs more than grouping by it saves.
    await on.run(`set disabled_optimizers = 'compressed_materialization'`);
    // The bit is stored, or it would be worked out again for each column.
    const ofPerson = person ? [`${person} as person`, `${bit('person')} as person_bit`] : [];
    for (const { start, columns } of slicesOf(width)) {
      const table = tableOf(start);
      tables.add(table);
      await keeper.keep(on, table, `select ${[...columns, ...ofPerson]} from ${relation}`);
      const [size] = await on.query<{ rows: number; people: number }>(`
        select count(*) as rows, ${person ? 'approx_count_distinct(person)' : 0} as people
        from ${table}`);
      ({ rows = 0, people = 0 } = size ?? {});
      if (rows < MANY_ROWS && !hasLongCells) continue;
      const places = await findNearlyUnique(on, table, columns, rows);
      for (const at of places) nearlyUnique.add(start + at);
    }
    return rows;
  }

  return {
    add,
    remove: drop,
    drop,
    inParts: (fields, work) =>
      sideBySide(connections, fields, (field, on) => {
        const cells = `(select ${field} as field, ${columnAt(field)} as value,
          ${hasPeople ? 'person, person_bit' : ROWS_AS_PEOPLE} from ${tableOf(field)})`;
        const isNearlyUnique = nearlyUnique.has(field);
        return work({ ...embeddedDatabase(on), fields: [field], cells, isNearlyUnique });
      }),
    sieve: (distinct) =>
      hasPeople && rows > 100 * distinct
        ? enoughForShapes('person', people)
        : enoughForShapes('hash(value)', distinct),
  };
}

function enoughForShapes(hash: string, distinct: number): string {
  const oneIn = Math.ceil(distinct / ENOUGH_FOR_SHAPES) || 1;
  return `${hash} <= ${(2n ** 64n - 1n) / BigInt(oneIn)}::ubigint`;
}

/**
 * The places of the columns in which few values come twice. If a quarter of all rows had a twin,
 * about 12 pairs of twins would lie among the first 10 √rows.
 */
async function findNearlyUnique(
  db: DuckDb,
  table: string,
  columns: readonly string[],
  rows: number,
): Promise<number[]> {
  const tried = Math.round(10 * Math.sqrt(rows));
  const [distinct = {}] = await db.query<Record<string, number>>(`
    select list_unique(list(hash(columns(*)))) from (select ${columns} from ${table} limit ${tried})`);
  return Object.values(distinct).flatMap((count, at) => (tried - count <= 12 ? at : []));
}
