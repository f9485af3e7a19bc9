import { expect, test } from 'vitest';
import { withLoadingDuckDb } from '../../engines/duckdb/for-loading.ts';

const LITTLE = 20e6;
/** A list cannot spill, and this one takes 32 MB. */
const TOO_LARGE = 'select len(list(range)) as n from range(4000000)';
const LIMIT = `select current_setting('memory_limit') as size`;

test('what can spill does not raise the limit', () =>
  withLoadingDuckDb(async (db) => {
    const before = await db.query(LIMIT);
    await db.run('create table large as from range(8000000)');

    expect(await db.query('select max(range) as n from large')).toEqual([{ n: 7_999_999 }]);
    expect(await db.query(LIMIT)).toEqual(before);
  }, LITTLE));

test('what cannot spill gets more memory, also once the settings are locked', () =>
  withLoadingDuckDb(async (db) => {
    const other = await db.connect();
    await db.run('set lock_configuration = true');

    expect(await other.query(TOO_LARGE)).toEqual([{ n: 4_000_000 }]);
  }, LITTLE));

test('a transaction that ran out of memory commits each of its statements once', () =>
  withLoadingDuckDb(async (db) => {
    await db.run('create table counts as select 1 as n');
    await db.run('begin transaction');
    await db.run('insert into counts values (2)');
    await db.run(`insert into counts ${TOO_LARGE}`);
    await db.run('commit');

    expect(await db.query('from counts')).toEqual([{ n: 1 }, { n: 2 }, { n: 4_000_000 }]);
  }, LITTLE));
