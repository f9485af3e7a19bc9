import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

const ROWS = [
  ['concept_id', 'concept_name', 'domain_id', 'vocabulary_id', 'standard_concept', 'concept_code'],
  ['1', '"Long fever, 5\' wide', 'Condition', 'Made up', 'S', 'A1'],
  ['2', 'Fever', 'Condition', 'Old', '', '007'],
  ['3', 'Ménière fever', 'Condition', 'Made up', 'S', 'B2.1'],
  ['4', 'Fever tablet, 12" and 100%', 'Drug', 'Made up', 'S', '7'],
  ['5', 'NA', 'Drug', 'Made up', 'S', 'NA'],
];
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const ATHENA = ROWS.map((row) => `${row.join('\t')}\n`).join('');
const SUBSET = ROWS.map((row) => `${row.map(quoted).join(',')}\r\n`).join('');

function vocabulary(files) {
  const folder = scratchFolder(files);
  const env = { ...process.env, HOME: folder, LOCALAPPDATA: folder, XDG_CACHE_HOME: '' };
  const run = (...args) => warren(['concepts', '--vocabulary', folder, '--json', ...args], { env });
  const find = (...args) => JSON.parse(run(...args).stdout).concepts;
  return { folder, run, find, ids: (...args) => find(...args).map(({ id }) => id) };
}

describe.each([
  ['a download from Athena', { 'CONCEPT.csv': ATHENA }],
  ['a subset with commas and quotes', { 'concept.csv': SUBSET }],
])('%s', (_, files) => {
  test('is searched by name, with standard concepts and short names first', () => {
    const { find, ids } = vocabulary(files);
    expect(find('FEVER').map(({ name }) => name)).toEqual([3, 1, 4, 2].map((id) => ROWS[id][1]));
    expect(ids('fever', 'meniere')).toEqual([3]);
    expect(ids('fever', '--domain', 'drug')).toEqual([4]);
  });
});

test('an id or a code finds its concept, and what is typed stays text', () => {
  const { ids } = vocabulary({ 'CONCEPT.csv': ATHENA });
  expect(ids('3')).toEqual([3]);
  expect(ids('b2.1')).toEqual([3]);
  expect(ids('NA')).toEqual([5]);
  expect(ids('%')).toEqual([4]);
  expect(ids("5'")).toEqual([1]);
});

test('the index is made once, and again when the download changes', () => {
  const { folder, run, ids } = vocabulary({ 'CONCEPT.csv': ATHENA });
  expect(run('fever').stderr).toContain('Indexing');
  expect(run('fever').stderr).toBe('');
  writeFileSync(join(folder, 'CONCEPT.csv'), ATHENA.replace('tablet', 'powder'));
  expect(ids('powder')).toEqual([4]);
});

test.each([
  [{ 'other.csv': 'a\n1\n' }, 'has no CONCEPT.csv'],
  [{ 'CONCEPT.csv': 'concept_id,label\n1,a\n' }, 'has no column concept_name'],
  [{ 'CONCEPT.csv': `${ROWS[0].join('\t')}\n${ROWS[2].join('\t')}\n6\tCut sh` }, 'Line 3'],
])('an unusable vocabulary is refused with the cause', (files, cause) => {
  const { status, stderr } = vocabulary(files).run('fever');
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
});

test('without a vocabulary, the built-in concepts are searched', () => {
  expect(warren(['concepts', 'visit', 'outpatient']).stdout).toMatch(/9202 .* Outpatient Visit/);
});
