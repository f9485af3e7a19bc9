import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';
import { arrow, clinic } from './riah-file.ts';

const JSON_TEXT = JSON.stringify(clinic());

test.each([
  ['plain.json', JSON_TEXT],
  ['with-bom.json', `\uFEFF${JSON_TEXT}`],
  ['unpacked-by-a-browser.json.gz', JSON_TEXT],
  ['bare.gz', gzipSync(JSON_TEXT)],
])('import goes by the content of %s', (name, content) => {
  const cwd = scratchFolder({ [name]: content });
  const { stdout } = warren(['import', name, '--out', 'spec.yaml'], { cwd });
  expect(stdout).toContain('Table arrows: 1. Field arrows: 1.');
});

/** Gzip files can be joined, so a large one is quick to make. */
const repeated = (text, times) => Buffer.concat(Array(times).fill(gzipSync(text.repeat(1e6))));

test.each([
  ['cut short', () => gzipSync(JSON_TEXT).subarray(0, 60)],
  ['is not JSON', () => '{"valueCounts": [["Zebedee" 1]]}'],
  ['no source and no target', () => '{"name": "another program"}'],
  ['does not hold', () => JSON.stringify(clinic({ tableArrows: [arrow(1, 99)] }))],
  ['more than 400 MB', () => repeated(' ', 401)],
  ['more than 10,000,000 values', () => repeated('[', 11)],
])('import refuses a file with "%s", and writes nothing', (cause, content) => {
  const cwd = scratchFolder({ 'bad.json.gz': content() });
  const { status, stderr } = warren(['import', 'bad.json.gz', '--out', 'spec.yaml'], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/Zebedee|\n\s+at /);
  expect(readdirSync(cwd)).toEqual(['bad.json.gz']);
});

test('neither command replaces a file unasked', () => {
  const cwd = scratchFolder({ 'old.json': JSON_TEXT, 'mine.yaml': 'mine' });
  const run = (...args) => warren(args, { cwd }).status;
  const content = (name) => readFileSync(join(cwd, name), 'utf8');

  expect(run('import', 'old.json', '--out', 'mine.yaml')).toBe(1);
  expect(content('mine.yaml')).toBe('mine');
  expect(run('import', 'old.json', '--out', 'old.json', '--force')).toBe(2);
  expect(run('import', 'old.json', '--out', 'mine.yaml', '--force')).toBe(0);
  expect(run('export', 'mine.yaml', '--out', 'old.json')).toBe(1);
  expect(content('old.json')).toBe(JSON_TEXT);
  expect(run('export', 'mine.yaml', '--out', 'old.json', '--force')).toBe(0);
  expect(JSON.parse(content('old.json')).cdmDb.dbName).toBe('ours');
});

test('export refuses a name under which Rabbit-in-a-Hat would not open the file', () => {
  const cwd = scratchFolder({ 'spec.yaml': 'version: 1\ntarget: cdm-5.4\n' });
  const { status, stderr } = warren(['export', 'spec.yaml', '--out', 'spec.gz'], { cwd });
  expect(status).toBe(2);
  expect(stderr).toContain('End its name with .json.gz');
});
