import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contents, failure, load, people, project, SECRET } from './project.ts';

/** Such a file is first copied into the temporary folder. */
const AS_UTF16 = { 'second/people.csv': Buffer.from(`\ufeff${people(9000, SECRET)}`, 'utf16le') };
const COPIED = 'read_csv\\(.*/tmp/warren-';
const STAGED = 'staging/records/ledger';

test('Ctrl-C during a scan leaves no raw rows and no report', async () => {
  const { warren, path } = project(AS_UTF16);
  const { status } = await warren(['scan', 'second'], { haltAt: COPIED, haltWith: 'SIGINT' });

  expect([status, readdirSync(path('tmp'))]).toEqual(['SIGINT', []]);
  expect(existsSync(path('ScanReport.xlsx'))).toBe(false);
});

test('the next scan sweeps what a killed one left', async () => {
  const { warren, path, leaks } = project(AS_UTF16);
  await warren(['scan', 'second'], { haltAt: COPIED, haltWith: 'SIGKILL' });
  expect(leaks()).toHaveLength(1);

  await warren(['scan', 'first']);
  expect(readdirSync(path('tmp'))).toEqual([]);
});

test('a signal during a load leaves the earlier load, and no row', async () => {
  const { warren, read, leaks } = project(AS_UTF16);
  await warren(load('first', 'cdm'));
  const earlier = read('cdm/person.csv');
  for (const [haltWith, haltAt] of Object.entries({ SIGHUP: COPIED, SIGTERM: STAGED })) {
    expect((await warren(load('second', 'cdm'), { haltAt, haltWith })).status).toBe(haltWith);
    expect([read('cdm/person.csv'), leaks()]).toEqual([earlier, []]);
  }
});

test.each([
  ['cdm', STAGED],
  ['cdm.duckdb', 'insert into \\S*_target\\W*main'],
])('Ctrl-C during a first load into %s leaves nothing', async (out, haltAt) => {
  const { warren, folder } = project();
  const before = Object.keys(contents(folder));
  expect((await warren(load('second', out), { haltAt, haltWith: 'SIGINT' })).status).toBe('SIGINT');
  expect(Object.keys(contents(folder))).toEqual(before);
});

test("any command sweeps a killed run's rows, and spares a live run's", async () => {
  const { start, warren, leaks, path } = project(AS_UTF16);
  const { child, ended } = start(load('second', 'cdm.duckdb'), { haltAt: COPIED });
  await once(child.stdout, 'data');
  expect(await warren(load('first', 'cdm.duckdb'))).toMatchObject(failure(/in use by another run/));
  expect(leaks()).toHaveLength(1);

  child.kill('SIGKILL');
  await ended;
  await warren(['check', 'spec.yaml']);
  expect([leaks(), readdirSync(path('tmp'))]).toEqual([[], []]);
});

test('fake data that is stopped or killed leaves no file, and can be made again', async () => {
  const { warren, path } = project({ 'first/visits.csv': people(60, 'Bea') });
  await warren(['scan', 'first']);
  const fake = ['fake', 'ScanReport.xlsx', '--out', 'fake'];
  await warren(fake, { haltAt: 'visits', haltWith: 'SIGINT' });
  expect(readdirSync(path('fake'))).toEqual([]);
  await warren(fake, { haltAt: 'visits', haltWith: 'SIGKILL' });
  expect(existsSync(path('fake/people.csv'))).toBe(false);
  expect((await warren(fake)).status).toBe(0);
  expect(readdirSync(path('fake'))).toEqual(['people.csv', 'visits.csv']);
});
