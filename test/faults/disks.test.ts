import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { noRoomFailure } from '../../engines/disk/write-failure.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { planModelSave } from '../../host/targets/linked-model.ts';
import { loadTarget } from '../../host/targets/load-target.ts';
import { writeOutputFiles } from '../../host/write-output-file.ts';
import { contents, failure, load, people, personsIn, project, SECRET, SPEC } from './project.ts';

// A limit on a file's size stands for a full disk: both cut a write short, and fail the next.

const within = (kilobytes) => ({ before: `ulimit -f ${kilobytes}` });
const TOO_LARGE = /Cannot write .*: the disk or `ulimit -f` allows no file of that size/;
const NO_ROOM = /The temporary folder .* has no more room.*TMPDIR/;

function lock(path, mode = 0o555) {
  chmodSync(path, mode);
  onTestFinished(() => chmodSync(path, 0o755));
}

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

test('so it is when DuckDB can spill no more', async () => {
  const error = await withDuckDb((db) =>
    db.run(`set memory_limit = '30MB'; set max_temp_directory_size = '1MB';
      create table t as select md5(range::text) from range(2000000)`),
  ).catch((error) => error);
  expect(noRoomFailure(error)?.message).toMatch(NO_ROOM);
});

test('long work first checks that it can write', async () => {
  const { warren, path } = project({ 'locked/a': '' });
  lock(path('locked'));
  for (const command of [
    ['scan', 'first', '--out', 'locked/report.xlsx'],
    ['test', 'spec.yaml', '--junit', 'locked/results.xml'],
    load('first', 'locked/cdm'),
    [...load('first', 'cdm'), '--unmapped', 'locked/codes.csv'],
  ]) {
    const onlyThis = /^Cannot write \S*locked\S*: you have no permission to write there\. .*\n$/;
    expect(await warren(command), command.join(' ')).toMatchObject(failure(onlyThis));
  }
  expect(await warren(load('first', 'cdm'), { before: 'export TMPDIR=locked' })).toMatchObject(
    failure(/^The temporary folder locked cannot be written\. Set TMPDIR/),
  );
});

test('a read-only file is not replaced', async () => {
  const { warren, path, read } = project();
  await Promise.all([warren(load('first', 'cdm')), warren(['scan', 'first'])]);
  const names = ['spec.yaml', 'cdm/person.csv', 'ScanReport.xlsx'];
  for (const name of names) lock(path(name), 0o444);
  const before = names.map(read);
  const readOnly = failure(/^Cannot write .*: it is read-only/);
  expect(await warren(load('second', 'cdm'))).toMatchObject(readOnly);
  const refit = ['refit', 'spec.yaml', '--report', 'ScanReport.xlsx', '--apply'];
  expect(await warren(refit)).toMatchObject(readOnly);
  const { status, stdout } = await warren(['scan', 'first']);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Wrote .*ScanReport_\d/)]);
  expect(names.map(read)).toEqual(before);
});

test('a saved spec keeps its link and its mode', async () => {
  const { warren, path, read } = project();
  mkdirSync(path('linked'));
  symlinkSync('../spec.yaml', path('linked/spec.yaml'));
  chmodSync(path('spec.yaml'), 0o600);
  await warren(['refit', 'linked/spec.yaml', '--target', 'cdm-5.4', '--apply']);
  expect(read('spec.yaml')).toContain('cdm-5.4');
  expect(statSync(path('spec.yaml')).mode & 0o777).toBe(0o600);
});

test('an edited model is saved through its link', async () => {
  const { path, read } = project({
    'v2.yaml': 'name: old\ntables: [{ name: t, fields: [{ name: id, type: integer }] }]\n',
  });
  symlinkSync('v2.yaml', path('model.yaml'));
  const model = await loadTarget(path('model.yaml'));
  const { write } = await planModelSave(path('model.yaml'), { ...model, name: 'new' }, undefined);
  await write();
  expect(read('v2.yaml')).toContain('name: new');
});

test('a load does not open up the files that it replaces', async () => {
  const { warren, path } = project();
  const files = ['out/person.csv', 'out/_warren/key_map.csv'].map(path);
  await warren(load('first', 'out'));
  for (const file of files) chmodSync(file, 0o600);
  expect(await warren(load('first', 'out'))).toMatchObject({ status: 0 });
  expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

test('a .duckdb target is loaded through its link', async () => {
  const { warren, path } = project();
  await warren(load('second', 'real.duckdb'));
  symlinkSync('real.duckdb', path('link.duckdb'));
  await warren(load('first', 'link.duckdb'));
  expect(await personsIn(path('real.duckdb'))).toHaveLength(60);
});

test('work goes on when nobody reads its output, and fails when its results are cut off', async () => {
  const { start, warren, path } = project();
  for (const command of [
    ['scan', 'first'],
    ['report', 'ScanReport.xlsx'],
  ]) {
    const { child, ended } = start(command);
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await ended).toMatchObject({ status: 0 });
  }
  expect(existsSync(path('ScanReport.xlsx'))).toBe(true);
  expect(await warren(['licences'], { before: 'ulimit -f 1; exec >list.txt' })).toMatchObject(
    failure(/^Cannot write the standard output/),
  );
});
