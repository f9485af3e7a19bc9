import { meanBy, sumBy } from 'es-toolkit/math';
import { recordsIn } from '../../engines/delimited/records.ts';
import { asCsv } from '../../engines/spool-rows.ts';
import { tableFailure } from '../../engines/table-failure.ts';
import { SMALL_BYTES, type SourceTable } from '../tables/source-table.ts';
import type { EngineTable } from './read-table.ts';

type Rows = SourceTable['firstRows'];

/** The `hold` of a table in a file, which has about so many `rows`, if it seems small. */
export function holderOf(
  table: EngineTable,
  firstRows: Rows,
  { rows, isWhole }: { readonly rows: number; readonly isWhole: boolean },
): SourceTable['hold'] {
  const { engine, entry, schema, isOnServer, inTurn } = table;
  const rowLength = meanBy(firstRows, (row) => sumBy(row, (cell) => cell.length + 1));
  const isLarge = rows * rowLength > SMALL_BYTES;
  // Binary fields are measured by a query, and DuckDB's own formats are read by one in any case.
  const needsQuery = schema.columns.some((it) => it.isBinary) || (engine.withRelation && !isWhole);
  if (isOnServer || isLarge || needsQuery) return undefined;

  const readAll = (): Promise<Rows | undefined> =>
    inTurn(() => readIfSmall(table)).catch((error) => {
      throw tableFailure(error, entry.name);
    });
  return async (keep) => {
    const all = isWhole ? firstRows : await readAll();
    const fields = schema.columns.map(({ name }) => name);
    return all && { result: all.map(keep), fields, unread: 0, notes: schema.notes ?? [] };
  };
}

/** Later rows may be far longer than the first. */
async function readIfSmall({ engine, entry, schema }: EngineTable): Promise<Rows | undefined> {
  let csv = Buffer.alloc(0);
  for await (const batch of engine.readRows(entry.name, { columns: schema.columns })) {
    csv = Buffer.concat([csv, asCsv(batch)]);
    if (csv.length > 2 * SMALL_BYTES) return undefined;
  }
  return Array.from(recordsIn(csv.toString(), ','), ({ fields }) => fields);
}
