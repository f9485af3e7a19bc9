import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { noRoomFailure } from '../../engines/disk/write-failure.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { writeOutputFiles } from '../../host/write-output-file.ts';
import { contents, failure, load, people, personsIn, project, SECRET, SPEC } from './project.ts';

// A limit on a file's size stands for a full disk: both cut a write short, and fail the next.

const within = (kilobytes) => ({ before: `ulimit -f ${kilobytes}` });
const TOO_LARGE = /Cannot write .*: the disk or `ulimit -f` allows no file of that size/;
const NO_ROOM = /The temporary folder .* has no more room.*TMPDIR/;

test('a command that runs out of room leaves every file as it was', async () => {
  const { warren, folder } = project({
    'spec.yaml': `${SPEC}# ${'x'.repeat(2000)}\n`,
    'out/a': '',
  });
  await warren(['scan', 'first']);
  const commands = [
    ['scan', 'first'],
    ['refit', 'spec.yaml', '--report', 'ScanReport.xlsx', '--apply'],
    ['generate', 'spec.yaml', '--format', 'word', '--out', 'etl.docx'],
    ['generate', 'spec.yaml', '--format', 'sql', '--out', 'out'],
    ['fake', 'ScanReport.xlsx', '--out', 'out', '--rows', '1000'],
    ['test', 'spec.yaml', '--init'],
  ];
  const before = contents(folder);
  for (const command of commands) {
    expect(await warren(command, within(1)), command.join(' ')).toMatchObject(failure(TOO_LARGE));
    expect(contents(folder)).toEqual(before);
  }
});

test('of several files, none is replaced unless all can be', async () => {
  const { path, folder } = project({ 'out/a': 'earlier' });
  const before = contents(folder);
  const files = new Map([
    [path('out/a'), 'later'],
    [path('out/b'), () => Promise.reject(new Error('cut short'))],
  ]);
  await expect(writeOutputFiles(files)).rejects.toThrow('cut short');
  expect(contents(folder)).toEqual(before);
});

test('a load that fills a folder or a new file leaves the earlier load, and no row', async () => {
  const { warren, read, path, leaks } = project();
  await warren(load('first', 'cdm'));
  const earlier = read('cdm/person.csv');
  expect(await warren(load('second', 'cdm'), within(200))).toMatchObject(failure(TOO_LARGE));
  expect(read('cdm/person.csv')).toBe(earlier);
  expect(await warren(load('second', 'new.duckdb'), within(200))).toMatchObject(failure(TOO_LARGE));
  expect([existsSync(path('new.duckdb')), leaks()]).toEqual([false, []]);
});

test('a full .duckdb file keeps the earlier load, or says that the new one is in its log', async () => {
  const { warren, path, leaks } = project({ 'more/people.csv': people(70, 'Bea') });
  await warren(load('first', 'cdm.duckdb'));
  expect(await warren(load('second', 'cdm.duckdb'), within(200))).toMatchObject(failure(TOO_LARGE));
  expect([leaks(), (await personsIn(path('cdm.duckdb'))).length]).toEqual([[], 60]);
  expect(await warren(load('more', 'cdm.duckdb'), within(200))).toMatchObject(
    failure(/saved, but partly in cdm.duckdb.wal/),
  );
  expect(await personsIn(path('cdm.duckdb'))).toHaveLength(70);
});

test('a full temporary folder is named as the cause, and emptied', async () => {
  const { warren, path } = project({
    'second/text/people.csv': Buffer.from(`\ufeff${people(20_000, SECRET)}`, 'utf16le'),
    'second/json/people.json': JSON.stringify(Array(20_000).fill({ id: 1, name: SECRET })),
  });
  for (const source of ['second/json', 'second/text']) {
    const command = ['scan', source];
    expect(await warren(command, within(100))).toMatchObject(failure(NO_ROOM));
    expect(readdirSync(path('tmp'))).toEqual([]);
  }
});

test('the temporary folder is named as the cause when DuckDB can spill no more', async () => {
  const error = await withDuckDb((db) =>
    db.run(`set memory_limit = '30MB'; set max_temp_directory_size = '1MB';
      create table t as select md5(range::text) from range(2000000)`),
  ).catch((error) => error);
  expect(noRoomFailure(error)?.message).toMatch(NO_ROOM);
});
