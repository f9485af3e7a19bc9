import { hash } from 'node:crypto';
import { Failure } from '../../spec/failure.ts';
import type { DelimitedFile } from '../delimited/list-files.ts';
import { quoteIdentifier, quoteLiteral } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import { type DuckDbTable, duckDbReader } from '../files/duckdb-reader.ts';
import type { FileReader } from '../files/file-reader.ts';
import { readCatalogue } from './catalogue.ts';

export function createReader(): FileReader {
  return {
    kind: 'a DuckDB database that this version reads',
    remedy: 'Copy it again, or export its tables as Parquet.',
    ...duckDbReader(listTables),
  };
}

async function listTables(own: DuckDb, file: DelimitedFile): Promise<DuckDbTable[]> {
  const entries = await readCatalogue(own, await attach(own, file));
  return entries.map(({ schema, table, ...entry }) => ({
    ...entry,
    from: async (db) => [await attach(db, file), schema, table].map(quoteIdentifier).join('.'),
  }));
}

/** Returns the name under which the file is known in `db`. */
async function attach(db: DuckDb, { name, path }: DelimitedFile): Promise<string> {
  const alias = `file_${hash('sha256', path).slice(0, 16)}`;
  try {
    await db.run(`attach if not exists ${quoteLiteral(path)} as ${alias} (type duckdb, read_only)`);
    return alias;
  } catch (cause) {
    if (!/Could not set lock|already open|used by another process/.test(String(cause))) throw cause;
    throw new Failure(`${name} is open in another program. Close it there, or scan a copy.`);
  }
}
