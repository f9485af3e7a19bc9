import type { DuckDb } from './duckdb.ts';

export async function countRows(db: DuckDb, from: string): Promise<number> {
  const [row] = await db.query<{ count: number }>(`select count(*) as count from ${from}`);
  return row?.count ?? 0;
}
