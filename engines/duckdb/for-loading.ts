import { type DuckDb, withDuckDb } from './duckdb.ts';
import { MOST_BYTES } from './most-memory.ts';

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

/**
 * A DuckDB for whole tables, which spills what `bytes` cannot hold. It works on 2,048 rows at a
 * time, so very long rows may not fit at all: it then gets more, up to half of the machine's.
 */
export function withLoadingDuckDb<Result>(
  work: (db: DuckDb) => Promise<Result>,
  bytes = USUAL_BYTES,
): Promise<Result> {
  return withDuckDb(async (db) => {
    const allowance = { bytes: Math.min(bytes, MOST_BYTES) };
    await db.run(`
      ${setLimit(allowance)};
      set allowed_configs = ['memory_limit'];
      set checkpoint_threshold = '${CHECKPOINT_AFTER}';
      set disabled_optimizers = '${SLOW_OPTIMIZERS}'`);
    return work(growing(db, allowance));
  });
}

/** All connections share one. */
interface Allowance {
  bytes: number;
}

function setLimit({ bytes }: Allowance): string {
  return `set memory_limit = '${bytes}B'`;
}

/**
 * Runs a statement that ran out of memory again with twice as much. So `run` takes one change at a
 * time: of several, those before the failure would be made twice.
 */
function growing(db: DuckDb, allowance: Allowance): DuckDb {
  /** The statements of the open transaction, all of which a failure undoes. */
  let transaction: string[] = [];

  async function withRoom<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let isRetry = false; ; isRetry = true) {
      const had = allowance.bytes;
      try {
        for (const sql of isRetry ? transaction : []) await db.run(sql);
        return await work();
      } catch (error) {
        const isShort = error instanceof Error && OUT_OF_MEMORY.test(error.message);
        if (!isShort || had >= MOST_BYTES) throw error;
        if (transaction.length > 0) await db.run('rollback');
        // Statements that ran side by side fail together, and double it once.
        allowance.bytes = Math.max(allowance.bytes, Math.min(2 * had, MOST_BYTES));
        await db.run(setLimit(allowance));
      }
    }
  }

  return {
    ...db,
    async run(sql): Promise<number> {
      if (/^(commit|rollback)\b/.test(sql)) {
        transaction = [];
        return db.run(sql);
      }
      const rows = await withRoom(() => db.run(sql));
      if (transaction.length > 0 || /^begin\b/.test(sql)) transaction.push(sql);
      return rows;
    },
    query: (sql) => withRoom(() => db.query(sql)),
    connect: async () => growing(await db.connect(), allowance),
  };
}
