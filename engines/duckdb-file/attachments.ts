import { hash } from 'node:crypto';
import { Failure } from '../../spec/failure.ts';
import { quoteLiteral } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import type { DataFile } from '../files/list-files.ts';
import { oneAtATime } from '../one-at-a-time.ts';

interface Attached {
  /** The name under which the file is known. */
  readonly alias: string;
  /** Lets the file be detached. */
  release(): void;
}

/** Each is held open and takes memory, and a folder may have thousands. */
const MOST_IDLE = 4;

/** Keeps a file attached while it is read, and the last few for the next read. */
export class Attachments {
  /** For each database, by its folder: how many are reading each file, the latest last. */
  readonly #readers = new Map<string, Map<string, number>>();
  readonly #inTurn = oneAtATime();

  attach(db: DuckDb, file: DataFile): Promise<Attached> {
    const alias = `file_${hash('sha256', file.path).slice(0, 16)}`;
    const readers = this.#readers.get(db.folder) ?? new Map<string, number>();
    this.#readers.set(db.folder, readers);
    const addReaders = (added: number): void => {
      const count = (readers.get(alias) ?? 0) + added;
      readers.delete(alias);
      readers.set(alias, count);
    };
    return this.#inTurn(async () => {
      await detachIdle(db, readers);
      await attachFile(db, file, alias);
      addReaders(1);
      return { alias, release: () => addReaders(-1) };
    });
  }
}

async function detachIdle(db: DuckDb, readers: Map<string, number>): Promise<void> {
  const idle = [...readers.keys()].filter((alias) => readers.get(alias) === 0);
  for (const alias of idle.slice(0, -MOST_IDLE)) {
    await db.run(`detach database if exists ${alias}`);
    readers.delete(alias);
  }
}

async function attachFile(db: DuckDb, { name, path }: DataFile, alias: string): Promise<void> {
  try {
    await db.run(`attach if not exists ${quoteLiteral(path)} as ${alias} (type duckdb, read_only)`);
  } catch (cause) {
    if (!/Could not set lock|already open|used by another process/.test(String(cause))) throw cause;
    throw new Failure(`${name} is open in another program. Close it there, or scan a copy.`);
  }
}
