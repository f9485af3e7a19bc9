import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSpec } from '../../host/spec/open-spec.ts';
import { saveSpec } from '../../host/spec/save-spec.ts';
import { addMapping } from '../../spec/mapping/edits/table-mappings.ts';
import { oneTable, workbookBytes } from '../report/workbook-file.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

const YAML = '# Café Müller\nversion: 1\ntarget: cdm-5.4 # agreed in May\n';
const specFile = (content = YAML) => join(scratchFolder({ 'spec.yaml': content }), 'spec.yaml');
const withReport = (files = {}) =>
  scratchFolder({ 'scan/r.xlsx': workbookBytes(oneTable(['id', 'sex'], [])), ...files });

test('a new spec finds its report from its own folder, and opens without it', async () => {
  const cwd = withReport();
  expect(warren(['new', 'scan/r.xlsx', '--out', 'map/spec.yaml'], { cwd }).status).toBe(0);
  const path = join(cwd, 'map/spec.yaml');
  expect(await openSpec(path)).toMatchObject({
    reportPath: join(cwd, 'scan/r.xlsx'),
    model: { name: 'cdm-5.4' },
    spec: {
      report: expect.stringMatching(/^\.\.\/scan\/r\.xlsx#sha256=/),
      source: [{ fields: [{ name: 'id' }, { name: 'sex' }] }],
    },
  });
  renameSync(join(cwd, 'scan'), join(cwd, 'gone'));
  expect((await openSpec(path)).reportPath).toBeUndefined();
});

test('a custom model travels inside the spec', async () => {
  const cwd = withReport({ 'dwh.csv': 'table,field,required,type,description\nd,k,yes,int,\n' });
  warren(['new', 'scan/r.xlsx', '--target', 'dwh.csv', '--out', 'spec.yaml'], { cwd });
  rmSync(join(cwd, 'dwh.csv'));
  expect((await openSpec(join(cwd, 'spec.yaml'))).model.tables).toMatchObject([{ name: 'd' }]);
});

test('warren new replaces a spec only when forced, and never its own report', () => {
  const cwd = withReport({ 'spec.yaml': YAML });
  const start = (...args) => warren(['new', 'scan/r.xlsx', '--out', ...args], { cwd });
  expect(start('spec.yaml')).toMatchObject({ status: 1, stderr: expect.stringMatching(/--force/) });
  expect(readFileSync(join(cwd, 'spec.yaml'), 'utf8')).toBe(YAML);
  expect(start('scan/r.xlsx', '--force').status).toBe(2);
  expect(start('spec.yaml', '--force').status).toBe(0);
});

test.each(['utf8', 'utf16le'])('saving a spec in %s keeps its comments', async (encoding) => {
  const path = specFile(Buffer.from(`\ufeff${YAML}`, encoding));
  const { spec, revision } = await openSpec(path);
  const saved = await saveSpec(path, addMapping(spec, 't', 'person'), { revision });
  expect(readFileSync(path, 'utf8')).toMatch(/# Café Müller.*# agreed in May.*to: person/s);
  expect(saved.revision).toBe((await openSpec(path)).revision);
});

test('a file that changed on disk is replaced only when asked', async () => {
  const path = specFile();
  const { spec, revision } = await openSpec(path);
  writeFileSync(path, '<<<<<<< HEAD\n');
  expect(await saveSpec(path, spec, { revision })).toEqual({ status: 'conflict' });
  expect(readFileSync(path, 'utf8')).toBe('<<<<<<< HEAD\n');
  await saveSpec(path, spec, { revision, overwrite: true });
  expect((await openSpec(path)).spec).toEqual(spec);
});

test('a report given as a spec is named for what it is', async () => {
  await expect(openSpec(join(withReport(), 'scan/r.xlsx'))).rejects.toThrow(/warren new/);
});
