import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { csvOf } from '../csv.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { warren } from '../warren.ts';
import { loadCoded, PEOPLE, stemMapping, VOCABULARY_FILES } from './small-vocabulary.ts';

const numbers = (count) => [...Array(count).keys()];

/** `rows` rows of a code, spread over `people` people. */
function rowsOf(code, people, rows = people, words = '') {
  return numbers(rows).map((n) => ({ who: `p${n % people}`, day: '2020-01-02', code, words }));
}

const FILES = {
  'people.csv': csvOf(numbers(60).map((n) => ({ id: `p${n}`, n }))),
  'e.csv': csvOf([
    ...rowsOf('A1', 10),
    ...rowsOf('common', 25, 50, 'A common thing'),
    ...rowsOf('common', 24, 60, 'What only 24 people have'),
    ...rowsOf('+', 30),
    ...rowsOf('one too few', 24, 200),
    ...rowsOf('078-05-1120', 40),
  ]),
};
const concept_id = { from: 'code', vocabulary: 'OLD', label: 'words' };
const SPEC = { mappings: [PEOPLE, stemMapping('e.csv', { fields: { concept_id } })] };

test('only the codes and descriptions of 25 people are shown, and no identifier', async () => {
  const inputs = Object.entries({ in: FILES, athena: VOCABULARY_FILES }).flatMap(
    ([folder, files]) => Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
  );
  const cwd = scratchFolder({ 'spec.yaml': specText(SPEC), ...Object.fromEntries(inputs) });
  const places = ['--source', 'in', '--vocabulary', 'athena', '--out', 'out'];
  const run = (file) => warren(['run', 'spec.yaml', ...places, '--unmapped', file], { cwd });

  const { stdout, stderr } = run('codes.csv');
  expect(stdout).toContain(
    '  concept_id: 10 of 390 coded rows mapped (2.5%)\n' +
      '    110 unmapped: common (A common thing)\n' +
      '    30 unmapped: +\n\n',
  );
  expect(stderr).toContain('only 10 of 390 rows with a code got a concept');
  expect(readFileSync(join(cwd, 'codes.csv'), 'utf8').split('\r\n')).toEqual([
    'source_code,source_name,frequency,vocabulary,field',
    'common,A common thing,110,,concept_id',
    `"'+","'+",30,,concept_id`,
    '',
  ]);
  expect(stdout + stderr + readFileSync(join(cwd, 'out/_warren/ledger.csv'))).not.toMatch(
    /too few|1120|only 24/,
  );
  expect(run('spec.yaml').stderr).toContain('is not an export of unmapped codes');
});

test('the codes of rows that were left out for them are listed, and come back from Usagi', async () => {
  const rule = { ...concept_id, usagi: 'u.csv', missing: 'reject' };
  const beside = { 'u.csv': "sourceCode,mappingStatus,conceptId\n'+,APPROVED,11\n" };
  const mappings = [PEOPLE, stemMapping('e.csv', { fields: { concept_id: rule } })];
  const { unmapped, rows } = await loadCoded({ mappings }, FILES, { beside });
  expect(unmapped).toMatchObject([{ codes: [{ code: 'common', rows: 110 }] }]);
  expect(rows('condition_occurrence')).toHaveLength(40);
});

test('no code is listed of an identifying field, or where people cannot be counted', async () => {
  const lookUp = (from) => ({ from, vocabulary: 'OLD' });
  const source = [
    { name: 's.csv', fields: ['patient_id', 'last_name', 'code'].map((name) => ({ name })) },
  ];
  const { unmapped } = await loadCoded(
    {
      source,
      tables: {
        named: { who: 'text', concept_id: 'integer' },
        anonymous: { concept_id: 'integer' },
      },
      mappings: [
        {
          from: 's.csv',
          to: 'named',
          fields: { who: 'patient_id', concept_id: lookUp('last_name') },
        },
        { from: 's.csv', to: 'anonymous', fields: { concept_id: lookUp('code') } },
      ],
    },
    { 's.csv': csvOf(numbers(30).map((n) => ({ patient_id: n, last_name: 'Xyz', code: 'z' }))) },
  );
  expect(unmapped).toMatchObject([
    { codes: [], withheld: expect.stringContaining('personal name') },
    { codes: [], withheld: expect.stringContaining('people cannot be counted') },
  ]);
});

test("steps hide no identifying field, and make no crowd of one person's rows", async () => {
  const fields = ['patient_id', 'last_name', 'rare', 'line'].map((name) => ({ name }));
  const concept_id = { from: 'rare', vocabulary: 'OLD' };
  const coded = { concept_id: 'integer', label: 'text' };
  const mappings = {
    renamed: {
      steps: [{ derive: { rare: 'upper(last_name)' } }],
      fields: { concept_id, label: 'patient_id' },
    },
    grouped: { steps: [{ distinct: ['rare', 'line'] }], fields: { concept_id } },
    numbered: { fields: { concept_id, label: 'concat(patient_id, line)' } },
    patient: { key: 'patient_id', fields: { concept_id } },
  };
  const rows = numbers(60).map((line) => ({
    patient_id: Math.max(line, 29),
    last_name: 'Xyz',
    rare: line < 30 ? 'of one person' : '',
    line,
  }));
  const { unmapped } = await loadCoded(
    {
      source: [{ name: 's.csv', fields }],
      tables: Object.fromEntries(Object.keys(mappings).map((to) => [to, coded])),
      mappings: Object.entries(mappings).map(([to, rest]) => ({ from: 's.csv', to, ...rest })),
    },
    { 's.csv': csvOf(rows) },
  );
  expect(unmapped.flatMap(({ codes }) => codes)).toEqual([]);
  expect(unmapped[0].withheld).toContain('personal name');
});
