import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { quoteLiteral } from '../dialects/quote.ts';
import { readParquetSql } from '../parquet/read-parquet-sql.ts';
import { type DuckDb, MEMORY_BYTES } from './duckdb.ts';

/** Somewhere to keep the rows of a query under a name, with a `rowid` for each. */
interface Keeper {
  readonly isFile: boolean;
  keep(db: DuckDb, name: string, query: string): Promise<unknown>;
  drop(db: DuckDb, name: string): Promise<unknown>;
}

const IN_MEMORY: Keeper = {
  isFile: false,
  keep: (db, name, query) => db.run(`create table ${name} as ${query}`),
  drop: (db, name) => db.run(`drop table if exists ${name}`),
};

/** A larger dictionary costs more to build than it saves in grouping. */
const IN_A_FILE: Keeper = {
  isFile: true,
  keep: (db, name, query) =>
    db.run(`
      copy (${query}) to ${quoteLiteral(fileOf(db, name))} (format parquet, compression uncompressed,
        write_bloom_filter false, row_group_size_bytes '48MB', dictionary_size_limit 256);
      create view ${name} as select *, file_row_number as rowid
      from ${readParquetSql(fileOf(db, name))}`),
  drop: (db, name) => {
    rmSync(fileOf(db, name), { force: true });
    return db.run(`drop view if exists ${name}`);
  },
};

/**
 * A table takes half the time of a file to fill. But what DuckDB spills of it is compressed and
 * written again each time that it has been read, and crowds out the hash tables.
 */
export function keeperFor(bytes: number): Keeper {
  return bytes > MEMORY_BYTES ? IN_A_FILE : IN_MEMORY;
}

function fileOf(db: DuckDb, name: string): string {
  return join(db.folder, `${name}.parquet`);
}
