import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { withPrivateFile } from '../../engines/duckdb/private-file.ts';
import type { RowBatch } from '../../engines/engine.ts';
import { spoolRows } from '../../engines/spool-rows.ts';

export type TextRow = readonly (string | null)[];

/** Gives `use` the rows by way of a file in the private folder. `fields` name their columns. */
export async function withSpool(
  db: DuckDb,
  { name, fields }: { readonly name: string; readonly fields: readonly number[] },
  batches: AsyncIterable<RowBatch>,
  use: (relation: string) => Promise<unknown>,
): Promise<void> {
  await withPrivateFile(db, async (path) => {
    const spool = await spoolRows(batches, { table: name, path, width: fields.length }, () => {});
    await use(`(from ${spool.relation} as spool (${fields.map(columnAt).join(', ')}))`);
  });
}
