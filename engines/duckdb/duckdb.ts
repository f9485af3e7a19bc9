import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import { createPrivateFolder } from '../disk/private-folder.ts';
import { MOST_BYTES } from './most-memory.ts';

/** One connection to the embedded DuckDB. Its errors can quote rows: never show them as they are. */
export interface DuckDb {
  /** A private temporary folder, the only place for raw rows. */
  readonly folder: string;
  /** Runs one statement or several, and returns the number of rows that the last one changed. */
  run(sql: string, frugally?: Frugally): Promise<number>;
  /** `Row` is the caller's word for what the SQL selects. 64-bit integers arrive as numbers. */
  query<Row>(sql: string): Promise<Row[]>;
  /** How far the running statement is, from 0 to 1. */
  progress(): number;
  /** Makes the running statement fail. */
  interrupt(): void;
  /** A further connection to the same database, for a statement that runs at the same time. */
  connect(): Promise<DuckDb>;
}

/** A slower way to a statement's effect in these `bytes`. A load takes it if the memory runs out. */
export type Frugally = (db: DuckDb, bytes: number) => Promise<number>;

const MEGABYTE = 2 ** 20;
/** What does not fit is spilled, however large the machine. The process stays within 2 GB. */
export const MEMORY_BYTES = Math.min(1200 * MEGABYTE, MOST_BYTES);
/** Each needs about 150 MB of that. */
const MOST_THREADS = 8;
/** With fewer, DuckDB grows its hash tables past the cache, which doubles the cost of large ones. */
const FEWEST_THREADS = 3;
export const THREADS = Math.min(Math.max(FEWEST_THREADS, availableParallelism()), MOST_THREADS);

/** Opens an in-memory database that spills to a private folder, and removes both afterwards. */
export async function withDuckDb<Result>(work: (db: DuckDb) => Promise<Result>): Promise<Result> {
  const { db, close } = await openDuckDb();
  try {
    return await work(db);
  } finally {
    close();
  }
}

/** For a database that outlives one call. */
export async function openDuckDb(): Promise<{ db: DuckDb; close(): void }> {
  const folder = createPrivateFolder();
  const connections: DuckDBConnection[] = [];
  let instance: DuckDBInstance | undefined;
  const close = (): void => {
    for (const connection of connections) connection.closeSync();
    instance?.closeSync();
    folder.remove();
  };
  try {
    const opened = await DuckDBInstance.create(':memory:', {
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      temp_directory: join(folder.path, 'spill'),
      memory_limit: `${Math.floor(MEMORY_BYTES / MEGABYTE)}MiB`,
      threads: String(THREADS),
    });
    instance = opened;
    const connect = async (): Promise<DuckDb> => {
      const connection = await opened.connect();
      connections.push(connection);
      await connection.run('set enable_progress_bar = true; set enable_progress_bar_print = false');
      return {
        folder: folder.path,
        run: async (sql) => (await connection.run(sql)).rowsChanged,
        query: (sql) => query(connection, sql),
        progress: () => Math.max(0, connection.progress.percentage / 100),
        interrupt: () => connection.interrupt(),
        connect,
      };
    };
    return { db: await connect(), close };
  } catch (error) {
    close();
    throw error;
  }
}

async function query<Row>(connection: DuckDBConnection, sql: string): Promise<Row[]> {
  const rows: Record<string, unknown>[] = (await connection.runAndReadAll(sql)).getRowObjectsJS();
  for (const row of rows) {
    for (const column in row) {
      if (typeof row[column] === 'bigint') row[column] = Number(row[column]);
    }
  }
  // Only the author of the SQL knows its columns.
  return rows as Row[];
}
