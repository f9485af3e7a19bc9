import { chunk } from 'es-toolkit/array';
import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import { countRows, type Database, type Part } from '../profile/batch.ts';
import { LONG_TABLE_ROWS, type RowStore, type Rows } from '../stores/row-store.ts';
import { cellsSql, MOST_FIELDS } from './cells-sql.ts';

/** Leaves the rows where they are, and notes only how to select them. */
export function databaseStore(database: Database): RowStore {
  const tables = new Map<number, Rows & { count: number }>();
  const { bit, once, rowNumber } = database.dialect;

  function partOf({ relation, person, firstField }: Rows, fields: number[]): Part {
    const columns = fields.map((field) => columnAt(field - firstField)).join(', ');
    const rows = `select ${columns}, ${person ?? rowNumber} as person from ${relation} as own`;
    // Rows need no bit to be counted, and numbering them would keep a server to one process.
    const personBit = `${bit(person ? 'person' : '0')} as person_bit`;
    const from = `(${fields.length > 1 ? once(rows) : rows})`;
    const cells = cellsSql(from, fields, firstField, 'person', personBit);
    return { ...database, fields, cells: `(${cells})` };
  }

  return {
    add: async (_, rows) => {
      const count = await countRows(database, rows.relation);
      tables.set(rows.firstField, { ...rows, count });
      return count;
    },
    remove: async (_, { firstField }) => void tables.delete(firstField),
    drop: async () => tables.clear(),
    inParts: async (fields, work) => {
      const results = [];
      for (const table of tables.values()) {
        const { firstField, width, count } = table;
        const own = fields.filter((field) => field >= firstField && field < firstField + width);
        for (const slice of chunk(own, count > LONG_TABLE_ROWS ? 1 : MOST_FIELDS)) {
          results.push(await work(partOf(table, slice)));
        }
      }
      return results;
    },
    sieve: () => 'true',
  };
}
