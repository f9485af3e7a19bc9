import { chunk } from 'es-toolkit/array';
import { sum, sumBy } from 'es-toolkit/math';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { fieldIn } from '../profile/field-sql.ts';
import { insertCellLines } from './cell-lines.ts';
import { embeddedDatabase } from './embedded-database.ts';
import { type Connections, type RowStore, slicesOf } from './row-store.ts';

/** In characters. DuckDB can spill the rows that it has been given, and JavaScript cannot. */
const MOST_WAITING = 8_000_000;

/** Short tables as one list of cells, since a query for each column would cost more than its rows. */
export async function cellStore(connections: Connections): Promise<RowStore> {
  const [db] = connections;
  const waiting: (readonly string[])[] = [];
  let waitingLength = 0;
  const takeWaiting = (): string[] => {
    waitingLength = 0;
    return waiting.splice(0).flat();
  };

  await db.run('create table cells (field integer, value varchar, person ubigint)');
  return {
    add: async (on, { firstField, width, relation, person = 'hash(row_number() over ())' }) => {
      const slices = slicesOf(width);
      const own = slices.length > 1 ? [on, await on.connect()] : [on];
      const added = await sideBySide(own, slices, ({ start, columns }, connection) => {
        const first = firstField + start;
        return connection.run(`insert into cells
          select unnest(range(${first}, ${first + columns.length})), unnest(cells), person
          from (select [${columns.join(', ')}] as cells, ${person} as person from ${relation})`);
      });
      return sum(added) / width;
    },
    addLines: async (on, rows) => {
      waiting.push(rows);
      waitingLength += sumBy(rows, (row) => row.length);
      if (waitingLength > MOST_WAITING) await insertCellLines(on, takeWaiting());
    },
    remove: async (on, { firstField, width }) => {
      await on.run(
        `delete from cells where field >= ${firstField} and field < ${firstField + width}`,
      );
    },
    drop: async () => {
      await db.run('drop table cells');
    },
    inParts: async (fields, work) => {
      if (fields.length === 0) return [];
      const rows = takeWaiting();
      const shares = chunk(rows, Math.ceil(rows.length / connections.length) || 1);
      await sideBySide(connections, shares, (share, on) => insertCellLines(on, share));

      const database = embeddedDatabase(db);
      const cells = `(select *, ${database.dialect.bit('person')} as person_bit
        from cells where ${fieldIn(fields)})`;
      return [await work({ ...database, fields, cells })];
    },
    sieve: () => 'true',
  };
}
