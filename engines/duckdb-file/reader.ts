import { quoteIdentifier } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import { type DuckDbTable, duckDbReader } from '../files/duckdb-reader.ts';
import type { FileReader, Relation } from '../files/file-reader.ts';
import type { DataFile } from '../files/list-files.ts';
import { Attachments } from './attachments.ts';
import { readCatalogue } from './catalogue.ts';

export function createReader(): FileReader {
  const attachments = new Attachments();
  return {
    kind: 'a DuckDB database that this version reads',
    remedy: 'Copy it again, or export its tables as Parquet.',
    ...duckDbReader((own, file) => listTables(own, file, attachments)),
  };
}

async function listTables(
  own: DuckDb,
  file: DataFile,
  attachments: Attachments,
): Promise<DuckDbTable[]> {
  const listing = await attachments.attach(own, file);
  const entries = await readCatalogue(own, listing.alias).finally(listing.release);
  return entries.map(({ schema, table, ...entry }) => ({
    ...entry,
    async from(db): Promise<Relation> {
      const { alias, release } = await attachments.attach(db, file);
      return { sql: [alias, schema, table].map(quoteIdentifier).join('.'), release };
    },
  }));
}
