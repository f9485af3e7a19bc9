import { once } from 'node:events';
import { readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { listen } from '../listen.ts';
import { contents, project, SPEC } from './project.ts';

/** Starts the workbench, and opens the spec as its page does. */
async function opened(files, options) {
  const made = project(files);
  const host = made.start(['open', '--no-browser'], options);
  const url = String((await once(host.child.stdout, 'data'))[0]).trim();
  async function ask(operation, input) {
    const headers = { 'Content-Type': 'application/json' };
    const request = { method: 'POST', headers, body: JSON.stringify(input) };
    const { result, error } = await (await fetch(`${url}api/${operation}`, request)).json();
    return result?.data ?? error.message;
  }
  return { ...made, host, ask, work: await ask('project.open', { path: made.path('spec.yaml') }) };
}

test('a save without room keeps the spec, and a hang-up removes the preview’s folder', async () => {
  const { ask, work, folder, path, host } = await opened({}, { before: 'ulimit -f 1' });
  const before = contents(folder);
  const spec = { ...work.spec, title: 'x'.repeat(2000) };
  expect(await ask('project.save', { ...work.file, spec })).toMatch(/^Cannot write .*spec\.yaml/);
  expect(contents(folder)).toEqual(before);

  await ask('preview.rows', {
    project: work,
    source: 'second',
    subject: { mapping: spec.mappings[0].id },
  });
  expect(readdirSync(path('tmp'))).toHaveLength(1);
  host.child.kill('SIGHUP');
  expect((await host.ended).status).toBe('SIGHUP');
  expect(contents(folder)).toEqual(before);
});

test('a spec makes the workbench reach no server, and guess no place outside its folder', async () => {
  let visits = 0;
  const server = createServer((socket) => {
    visits++;
    socket.destroy();
  });
  const vocabulary = `postgresql://me@127.0.0.1:${await listen(server)}/omop`;
  const { ask, work, path } = await opened({
    'spec.yaml': `${SPEC}vocabulary: ${vocabulary}\n`,
    'first/ScanReport.xlsx': '',
  });
  const request = {
    project: work,
    source: 'first',
    subject: { mapping: work.spec.mappings[0].id },
  };
  expect(await ask('preview.rows', request)).toContain('only an Athena download');
  expect(visits).toBe(0);
  await ask('preview.rows', { ...request, vocabulary });
  expect(visits).toBe(1);

  const report = { reportPath: path('first/ScanReport.xlsx'), tables: ['people.csv'] };
  const guessFor = async (spec) =>
    (await ask('deliver.suggestPlaces', { ...report, origin: path(spec) })).source;
  expect([await guessFor('spec.yaml'), await guessFor('sent/spec.yaml')]).toEqual([
    path('first'),
    '',
  ]);
  symlinkSync(path('..'), path('output'));
  const places = await ask('deliver.suggestPlaces', { ...report, origin: path('spec.yaml') });
  expect(places).toMatchObject({ folder: '', out: '' });
});

test('the workbench opens a report outside the spec’s folder only once the user has located it', async () => {
  const { ask, path } = await opened({
    'sent/spec.yaml': `${SPEC}report: ../first/ScanReport.xlsx\n`,
    'first/ScanReport.xlsx': 'a report',
  });
  const open = () => ask('project.open', { path: path('sent/spec.yaml') });
  const { spec, file, reportPath } = await open();
  expect(reportPath).toBeUndefined();
  await ask('project.save', { ...file, spec, reportPath: path('first/ScanReport.xlsx') });
  expect((await open()).reportPath).toBe(path('first/ScanReport.xlsx'));
});
