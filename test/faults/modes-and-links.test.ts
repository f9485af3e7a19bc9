import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { planModelSave } from '../../host/targets/linked-model.ts';
import { loadTarget } from '../../host/targets/load-target.ts';
import { failure, load, personsIn, project } from './project.ts';

function lock(path, mode = 0o555) {
  chmodSync(path, mode);
  onTestFinished(() => chmodSync(path, 0o755));
}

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

test('a pipe given as the source is refused, and not waited for', async () => {
  const { warren, path } = project();
  execFileSync('mkfifo', [path('pipe.csv')]);
  expect(await warren(['scan', 'pipe.csv'])).toMatchObject(failure(/pipe\.csv is a pipe/));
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
