import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inDatabase } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectFor } from '../spec-text.ts';
import { CASES } from './cases.ts';
import { expectRows, loadOnDuckDb, runExported } from './same-rows.ts';

const { parts, files, vocabulary } = CASES['concepts, the stem table and an era'];

function duckdbDatabase(variables) {
  const file = join(scratchFolder(), 'cdm.duckdb');
  return {
    dialect: 'duckdb',
    runScript: (path) => inDatabase(file, `${variables}\n${readFileSync(path, 'utf8')}`),
    async rows(table, columns) {
      const list = columns.map((name) => `"${name}"::varchar`).join() || 1;
      const name = table.replace('_warren_', '_warren.');
      return (await inDatabase(file, `select ${list} from ${name}`)).map(Object.values);
    },
  };
}

test.for([
  [
    'an Athena download, whose quotes are data',
    (text) => text.replaceAll(',', '\t').replace('\tx\t', '\t"x\t'),
  ],
  ['a subset with commas and quotes', (text) => text.replace(',x,', ',"x,y",')],
])("DuckDB's script reads %s", async ([, respell]) => {
  const source = scratchFolder(files);
  const spelled = Object.entries(vocabulary).map(([name, text]) => [name, respell(text)]);
  const folder = scratchFolder(Object.fromEntries(spelled));
  const database = duckdbDatabase(
    `set variable source_folder = '${source}'; set variable vocabulary_folder = '${folder}';`,
  );
  const project = await projectFor(parts);
  await runExported(database, project);
  await expectRows(database, await loadOnDuckDb(project, source, scratchFolder(vocabulary)));
});

async function loadByScript(text) {
  const project = await projectFor({
    tables: { note: { n: 'integer' } },
    mappings: [{ from: 'notes.csv', to: 'note', where: 'body is not null', fields: { n: 'n' } }],
  });
  const source = scratchFolder({ 'notes.csv': text });
  const database = duckdbDatabase(`set variable source_folder = '${source}';`);
  await runExported(database, project);
  return database.rows('note', ['n']);
}

// The last row starts at 23 MB, and DuckDB's buffers end at 32 and at 64 MB.
test.for([
  ['reaches the second buffer', 10, '\n', /Maximum line size/],
  ['reaches the third, without a line end', 42, '', /last row of notes.csv is too long/],
])("DuckDB's script stops at a last row that %s", async ([, megabytes, end, message]) => {
  const earlier = `1,${'x'.repeat(9997)}\n`.repeat(2300);
  const text = `n,body\n${earlier}2,${'x'.repeat(megabytes * 1e6)}${end}`;
  await expect(loadByScript(text)).rejects.toThrow(message);
});

test("DuckDB's script counts the rows of a file with semicolons, quoted lines and blank ones", async () => {
  const rows = await loadByScript('n;body\r\n1;"a,b\r\nc"\r\n\r\n2;d,e,f\r\n\r\n');
  expect(rows).toEqual([['1'], ['2']]);
});

test("DuckDB's script replaces no table of another's, in whichever schema", async () => {
  const project = await projectFor({
    tables: { visit: { n: 'integer' } },
    mappings: [{ from: 'a.csv', to: 'visit', fields: { n: 'n' } }],
  });
  const source = scratchFolder({ 'a.csv': 'n\n1\n' });
  const database = duckdbDatabase(`set variable source_folder = '${source}';
    create schema if not exists mine; create table if not exists mine.visit as select 7 as n;`);
  await runExported(database, project);
  await runExported(database, project);
  await expect(runExported(database, project, { targetSchema: 'mine' })).rejects.toThrow(
    'visit has rows that this spec did not load',
  );
  expect(await database.rows('mine.visit', ['n'])).toEqual([['7']]);
});
