import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { openSpec } from '../../host/spec/open-spec.ts';
import { saveSpec } from '../../host/spec/save-spec.ts';
import { until } from '../until.ts';
import { contents, failure, load, people, project, SECRET } from './project.ts';

/** Such a file is first copied into the temporary folder. */
const AS_UTF16 = { 'second/people.csv': Buffer.from(`\ufeff${people(9000, SECRET)}`, 'utf16le') };
const COPIED = 'read_csv\\(.*/tmp/warren-';
const STAGED = 'staging/records/ledger';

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

/** Stops the command where it moves a file that matches, and lets it end after `meanwhile`. */
async function overtaken({ start }, args, haltAt, meanwhile) {
  const { child, ended } = start(args, { haltAt, haltWith: 'SIGSTOP' });
  const state = () => String(execFileSync('ps', ['-o', 'state=', '-p', String(child.pid)]));
  await until(() => expect(state()).toMatch(/^T/));
  await meanwhile();
  child.kill('SIGCONT');
  return ended;
}

test('a file that appears just as a new one gets its name is not replaced', async () => {
  const made = project();
  const ending = await overtaken(made, ['export', 'spec.yaml', '--out', 'a.json'], 'a.json$', () =>
    writeFileSync(made.path('a.json'), 'theirs'),
  );
  expect(ending).toMatchObject(failure(/already exists/));
  expect(made.read('a.json')).toBe('theirs');
});

test.each([
  ['the earlier report', (folder) => basename(folder)],
  ['its own', () => '/\\.warren-[^/]*'],
])('a scan that another overtakes as it moves %s loses no report', async (_, from) => {
  const made = project({ 'ScanReport.xlsx': 'with typed descriptions' });
  const { warren, folder } = made;
  const scan = ['scan', 'first', '--out', 'ScanReport.xlsx'];
  const haltAt = `${from(folder)}/ScanReport.xlsx$`;
  expect((await overtaken(made, scan, haltAt, () => warren(scan))).status).toBe(0);
  const reports = Object.entries(contents(folder)).filter(([name]) => name.endsWith('.xlsx'));
  expect(reports.map(([, text]) => text.slice(0, 2)).sort()).toEqual(['PK', 'PK', 'wi']);
});

test('of two saves at the same time, one is refused and the other stands', async () => {
  const { path, read } = project();
  const { spec, revision } = await openSpec(path('spec.yaml'));
  const save = (title) =>
    saveSpec(path('spec.yaml'), { ...spec, title }, { revision }).then(
      ({ status }) => (status === 'saved' ? [title] : []),
      () => [],
    );
  const saved = (await Promise.all([save('Mine'), save('Theirs')])).flat();
  expect(saved).toHaveLength(1);
  expect(read('spec.yaml')).toContain(`title: ${saved[0]}`);
});
