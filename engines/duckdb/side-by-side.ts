import type { DuckDb } from './duckdb.ts';

/** Does `work` for each item, as many at a time as there are connections. Results keep their order. */
export async function sideBySide<Item, Result>(
  connections: readonly DuckDb[],
  items: readonly Item[],
  work: (item: Item, db: DuckDb) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const errors: unknown[] = [];
  await Promise.all(
    connections.map(async (db) => {
      for (const [index, item] of queue) {
        // After a failure the others finish their item first, so that no statement is left running.
        if (errors.length > 0) return;
        try {
          results[index] = await work(item, db);
        } catch (error) {
          errors.push(error);
        }
      }
    }),
  );
  if (errors.length > 0) throw errors[0];
  return results;
}
