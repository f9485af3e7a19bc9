import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { openSpec } from '../../host/spec/open-spec.ts';
import { saveSpec } from '../../host/spec/save-spec.ts';
import { until } from '../until.ts';
import { contents, failure, project } from './project.ts';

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

test('a save is refused while another process is about to move its own into place', async () => {
  const made = project({ 'labels.csv': 'table,field,description\npeople.csv,id,Theirs\n' });
  const { spec, revision, path } = await openSpec(made.path('spec.yaml'));
  const theirs = await overtaken(
    made,
    ['dictionary', 'spec.yaml', 'labels.csv'],
    'spec.yaml$',
    () =>
      expect(saveSpec(path, { ...spec, title: 'Mine' }, { revision })).rejects.toThrow('Try again'),
  );
  expect(theirs.status).toBe(0);
  expect(made.read('spec.yaml')).toContain('Theirs');
  expect(readdirSync(made.folder).filter((name) => name.startsWith('.'))).toEqual([]);
});
