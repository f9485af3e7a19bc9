import { type DuckDb, THREADS, withDuckDb } from './duckdb.ts';
import { MOST_BYTES } from './most-memory.ts';
import { Turns } from './turns.ts';

/** With what DuckDB does not count, and Node.js, the process then stays below 2 GB. */
const USUAL_BYTES = 1.4e9;
/** A plan names each shared value itself, and these take seconds over a thousand columns. */
const SLOW_OPTIMIZERS = 'common_subexpressions,projection_placement';
/**
 * Never, since a checkpoint stops all statements to compress the staged tables. A target's file gets
 * its own when it is closed.
 */
const CHECKPOINT_AFTER = '1TB';
/** DuckDB also calls it that when it has no room to spill. */
const OUT_OF_MEMORY = /^Out of Memory Error: (?!failed to offload)/;

/** A DuckDB for whole tables, which spills what `bytes` cannot hold. */
export function withLoadingDuckDb<Result>(
  work: (db: DuckDb) => Promise<Result>,
  bytes = USUAL_BYTES,
): Promise<Result> {
  return withDuckDb(async (db) => {
    const room = { bytes: Math.min(bytes, MOST_BYTES), turns: new Turns() };
    await db.run(`
      ${setLimit(room)};
      set allowed_configs = ['memory_limit', 'threads'];
      set checkpoint_threshold = '${CHECKPOINT_AFTER}';
      set disabled_optimizers = '${SLOW_OPTIMIZERS}'`);
    return work(retrying(db, room));
  });
}

/** All connections share one. */
interface Room {
  bytes: number;
  readonly turns: Turns;
}

function setLimit({ bytes }: Room): string {
  return `set memory_limit = '${bytes}B'`;
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && OUT_OF_MEMORY.test(error.message);
}

/**
 * DuckDB cannot spill the rows that it is working on, so long ones can run it out of memory. Such a
 * statement runs again alone, on one thread and in its frugal way, and only then with twice the
 * memory, up to half of the machine's. So `run` takes one change at a time: of several, those before
 * the failure would be made twice.
 */
function retrying(db: DuckDb, room: Room): DuckDb {
  /** The statements of the open transaction, all of which a failure undoes. */
  let transaction: (() => Promise<unknown>)[] = [];
  const rollBack = async (): Promise<unknown> => transaction.length > 0 && db.run('rollback');

  async function withRoom<Result>(usual: () => Promise<Result>, frugal = usual): Promise<Result> {
    try {
      return await room.turns.beside(usual);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      await rollBack();
      return room.turns.alone(async () => {
        await db.run('set threads = 1');
        // A transaction that has failed takes no setting, but then the load ends.
        return growing(frugal).finally(() => db.run(`set threads = ${THREADS}`).catch(() => {}));
      });
    }
  }

  async function growing<Result>(work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        for (const earlier of transaction) await earlier();
        return await work();
      } catch (error) {
        if (!isOutOfMemory(error) || room.bytes >= MOST_BYTES) throw error;
        await rollBack();
        room.bytes = Math.min(2 * room.bytes, MOST_BYTES);
        await db.run(setLimit(room));
      }
    }
  }

  return {
    ...db,
    async run(sql, frugally): Promise<number> {
      if (/^(commit|rollback)\b/.test(sql)) {
        transaction = [];
        return db.run(sql);
      }
      const usual = (): Promise<number> => db.run(sql);
      const frugal = frugally ? () => frugally(db, room.bytes) : usual;
      const rows = await withRoom(usual, frugal);
      if (transaction.length > 0 || /^begin\b/.test(sql)) transaction.push(frugal);
      return rows;
    },
    query: (sql) => withRoom(() => db.query(sql)),
    connect: async () => retrying(await db.connect(), room),
  };
}
