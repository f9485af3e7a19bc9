import { expect, test, vi } from 'vitest';

test("a scan's DuckDB and a load's each get half of a small container's memory", async () => {
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(2 ** 30);
  const { withDuckDb } = await import('../../engines/duckdb/duckdb.ts');
  const { withLoadingDuckDb } = await import('../../engines/duckdb/for-loading.ts');
  const limitOf = (db) => db.query("select current_setting('memory_limit') as bytes");
  expect(await withDuckDb(limitOf)).toEqual([{ bytes: '512.0 MiB' }]);
  expect(await withLoadingDuckDb(limitOf)).toEqual([{ bytes: '512.0 MiB' }]);
});
