import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withLoadingDuckDb } from '../../engines/duckdb/for-loading.ts';
import { writeCsv } from '../../engines/duckdb/write-csv.ts';
import { column, passOn } from '../../generator/plan/tree/scalars.ts';
import { duckDbSession, rowsOf, tableSql } from '../../loader/duckdb-session.ts';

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

const NOTES = 12_000;
const PADDING = 'x'.repeat(8000);
const notes = { area: 'source', name: 'notes' };
const padded = (n) => String(n).padStart(5, '0');

/** With 96 MB of notes, in no order. Each starts with its `n`. The limit must stay as it is. */
function withLongRows(work) {
  return withLoadingDuckDb(async (db) => {
    const session = await duckDbSession(db);
    await db.run(`create table ${tableSql(notes)} as
      select n::integer as n, nullif(n % 3, 0) as kind, lpad(n::varchar, 5, '0') || '${PADDING}' as note
      from (select range * 7919 % ${NOTES} as n from range(${NOTES}))`);
    await db.run('set lock_configuration = true');
    const before = await db.query(`${LIMIT}, current_setting('threads')`);
    await work(db, session);
    expect(await db.query(`${LIMIT}, current_setting('threads')`)).toEqual(before);
  }, 50e6);
}

const sortedBy = (...orderBy) => ({
  kind: 'select',
  columns: passOn(['n', 'note']),
  from: { table: notes },
  orderBy,
});

test('long rows are numbered in their order, without more memory', () =>
  withLongRows(async (db, session) => {
    const table = { area: 'source', name: 'numbered' };
    const query = sortedBy({ kind: 'descending', value: column('kind') }, column('n'));
    await session.run([{ kind: 'store', table, query, numberedAs: 'id' }]);

    const all = [...Array(NOTES).keys()];
    const expected = [2, 1, 0].flatMap((kind) => all.filter((n) => n % 3 === kind));
    expect(await db.query(`select id, n, note[:5] as start from ${tableSql(table)}`)).toEqual(
      expected.map((n, at) => ({ id: at + 1, n, start: padded(n) })),
    );
  }));

test('long rows are written in the order of a 32-bit id, without more memory', () =>
  withLongRows(async (db) => {
    const file = join(db.folder, 'notes.csv');
    expect(await writeCsv(db, rowsOf(sortedBy(column('n'))), file)).toBe(NOTES);

    const lines = readFileSync(file, 'utf8').trimEnd().split('\n').slice(1);
    expect(lines).toHaveLength(NOTES);
    expect(lines.findIndex((line, n) => line !== `${n},${padded(n)}${PADDING}`)).toBe(-1);
  }));
