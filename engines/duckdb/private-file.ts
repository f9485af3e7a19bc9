import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { DuckDb } from './duckdb.ts';

/** Gives `use` a new path in the database's private folder, and then removes what is there. */
export async function withPrivateFile<Result>(
  db: DuckDb,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const path = join(db.folder, randomUUID());
  try {
    return await use(path);
  } finally {
    rmSync(path, { force: true });
  }
}
