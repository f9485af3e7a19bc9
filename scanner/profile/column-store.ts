import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import { DUCKDB_PROFILE } from '../../engines/dialects/duckdb/duckdb-profile.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { embeddedDatabase } from './embedded-database.ts';
import { type Connections, type RowStore, SLICE_WIDTH, slicesOf } from './row-store.ts';

const ENOUGH_FOR_SHAPES = 2000;
const { bit } = DUCKDB_PROFILE;
const ROWS_AS_PEOPLE = `rowid as person, ${bit('rowid::ubigint')} as person_bit`;

/** One long table, which is grouped a column at a time, so that memory holds few hash tables. */
export function columnStore(connections: Connections): RowStore {
  const [db] = connections;
  const tables = new Set<string>();
  let hasPeople = false;
  let people = 0;
  let rows = 0;

  const tableOf = (field: number): string => `sample_${Math.floor(field / SLICE_WIDTH)}`;
  const measure = async (aggregate: string): Promise<number> =>
    (await db.query<{ n: number }>(`select ${aggregate} as n from ${tableOf(0)}`))[0]?.n ?? 0;
  const drop = async (): Promise<void> => {
    for (const table of tables) await db.run(`drop table if exists ${table}`);
  };
  const everyNth = (hash: string, count: number): string =>
    `${hash} % ${Math.ceil(count / ENOUGH_FOR_SHAPES) || 1} = 0`;

  return {
    add: async (on, { relation, width, person }) => {
      hasPeople = person !== undefined;
      // Packing each value into an integer costs more than grouping by it saves.
      await on.run(`set disabled_optimizers = 'compressed_materialization'`);
      for (const { start, columns } of slicesOf(width)) {
        // The bit is stored, or it would be worked out again for each column.
        const selected = person
          ? [...columns, `${person} as person`, `${bit('person')} as person_bit`]
          : columns;
        tables.add(tableOf(start));
        await on.run(
          `create table ${tableOf(start)} as select ${selected.join(', ')} from ${relation}`,
        );
      }
      people = hasPeople ? await measure('approx_count_distinct(person)') : 0;
      rows = await measure('count(*)');
      return rows;
    },
    remove: drop,
    drop,
    inParts: (fields, work) =>
      sideBySide(connections, fields, (field, on) => {
        const cells = `(select ${field} as field, ${columnAt(field)} as value,
          ${hasPeople ? 'person, person_bit' : ROWS_AS_PEOPLE} from ${tableOf(field)})`;
        return work({ ...embeddedDatabase(on), fields: [field], cells });
      }),
    sieve: (distinct) =>
      hasPeople && rows > 100 * distinct
        ? everyNth('person', people)
        : everyNth('hash(value)', distinct),
  };
}
