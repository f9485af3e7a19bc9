import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { lockDown } from '../../loader/duckdb-session.ts';
import { scratchFolder } from '../scratch-folder.ts';

test('once locked down, DuckDB reads no other file and keeps its settings', async () => {
  const file = join(scratchFolder({ 'other.csv': 'a\n1\n' }), 'other.csv');
  await withDuckDb(async (db) => {
    expect(await db.query(`from read_csv('${file}')`)).toHaveLength(1);
    await lockDown(db, []);
    await expect(db.query(`from read_csv('${file}')`)).rejects.toThrow(/Permission/);
    await expect(db.run('set enable_external_access = true')).rejects.toThrow(/locked/);
  });
});
