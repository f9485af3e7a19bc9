import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { findLayout } from '../../engines/delimited/layout.ts';
import { readDelimitedFile } from '../../engines/delimited/read-file.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { dataFile } from '../../engines/files/list-files.ts';
import { duckDbSession, tableSql } from '../../loader/duckdb-session.ts';
import { readExactCsv } from '../../loader/upkeep/exact-csv.ts';
import { TEXT } from '../../spec/target/field-type.ts';
import { scratchFolder } from '../scratch-folder.ts';

/** 2,301 rows. The last has 10 MB, and lies across the end of DuckDB's first buffer, at 32 MB. */
const CSV = Buffer.from(
  `id,note\n${`1,${'x'.repeat(9997)}\n`.repeat(2300)}2,${'é'.repeat(5_000_000)}\n`,
);

const written = (name, bytes) => join(scratchFolder({ [name]: bytes }), name);

function countRows(name, csv) {
  return withDuckDb(async (db) => {
    const bytes = name.endsWith('.gz') ? gzipSync(csv, { level: 1 }) : csv;
    const file = dataFile(written(name, bytes));
    const reading = { file, layout: await findLayout(file, {}), options: {} };
    const { result } = await readDelimitedFile(db, reading, ({ relation }) =>
      db.query(`select count(*) as n from ${relation}`),
    );
    return result[0].n;
  });
}

test.for(['notes.csv', 'notes.csv.gz'])('a very long last row of %s is read', async (name) => {
  expect(await countRows(name, CSV)).toBe(2301);
});

test('a packed last row that spans three buffers is refused, not lost', async () => {
  const csv = Buffer.concat([CSV.subarray(0, 1_000_010), Buffer.alloc(64e6, 'x')]);
  await expect(countRows('notes.csv.gz', csv)).rejects.toThrow('Line 102 of notes.csv.gz has more');
});

const PLAIN = '1,well\n'.repeat(100);
const BROKEN = '1,"well,\nnow\n"\n'.repeat(100);

test.for([
  ['notes.csv.gz', `${PLAIN}2,"5 feet\n${PLAIN}`, 201],
  ['notes.csv', `${BROKEN}2,"5 feet\n${PLAIN}`, 201],
  ['notes.csv', `${BROKEN}2,"\n${PLAIN}`, 201],
  ['notes.csv.gz', `${BROKEN}2, "said ""well""\n${PLAIN}`, 201],
  ['notes.csv', `${BROKEN}2,"cut sho`, 101],
  ['notes.csv', `${BROKEN}2,"well" "\n${PLAIN}`, 201],
  ['notes.csv', BROKEN, 100],
])('no row of %s is lost to a quote that is never closed (%#)', async ([name, rows, count]) => {
  expect(await countRows(name, `id,note\n${rows}`)).toBe(count);
});

function countKeptRows(csv) {
  return withDuckDb(async (db) => {
    const table = { area: 'source', name: 'kept' };
    const columns = ['id', 'note'].map((name) => ({ name, type: TEXT }));
    const session = await duckDbSession(db);
    await session.run([{ kind: 'create-table', table, columns, ifExists: 'replace' }]);
    await readExactCsv(db, { path: written('kept.csv', csv), hasHeader: true }, { table, columns });
    return (await db.query(`select count(*) as n from ${tableSql(table)}`))[0].n;
  });
}

test('a very long last row of a kept table is read', async () => {
  expect(await countKeptRows(CSV)).toBe(2301);
});

test('a record with a quote that is never closed is refused, not cut short', async () => {
  const csv = `id,note\n${PLAIN}2,"5 feet\n${PLAIN}`;
  await expect(countKeptRows(csv)).rejects.toThrow(/^Invalid Input Error/);
});
