import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readConceptFiles } from '../../host/concepts/read-concept-files.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectOf } from '../spec-text.ts';
import { loadCoded } from './small-vocabulary.ts';

const FIELDS = { n: 'integer', concept_id: 'integer', other_id: 'integer' };

/** One load with a table for each set of rules. It gives each table's rows as `n concept other`. */
async function lookUp(rules, lines, options) {
  const names = Object.keys(rules);
  const tables = Object.fromEntries(names.map((name) => [name, FIELDS]));
  const mappings = names.map((to) => ({ from: 's.csv', to, fields: { n: 'n', ...rules[to] } }));
  const text = ['n,code,system', ...lines.map((line, index) => `${index + 1},${line}`)].join('\n');
  const read = { HAS_HEADER: 'yes' };
  const run = await loadCoded({ tables, mappings }, { 's.csv': text }, { read, ...options });
  const rows = (table) => run.rows(table).map((row) => Object.values(row).join(' ').trim());
  return { ...run, rows, entry: (table) => run.ledger.find(({ to }) => to === table) };
}

const old = (more) => ({ from: 'code', vocabulary: 'OLD', ...more });

test('a code gives its standard concepts, its own concept and its values', async () => {
  const { rows, entry } = await lookUp(
    {
      both: { concept_id: old(), other_id: old({ concept: 'source' }) },
      valued: { concept_id: old(), other_id: old({ concept: 'value' }) },
      lowest: { concept_id: old({ several: 'lowest' }) },
    },
    [' A1 ,', 'A2,', 'A4,', 'A5,', 'A6,', 'a1,', ',', 'NA,'],
  );
  // A5's mapping was withdrawn, A6 maps to a concept that is not standard, and a1 is no code.
  expect(rows('both')).toEqual([
    '1 11 21',
    '2 11 22',
    '2 12 22',
    '3 13 24',
    '4 0 25',
    '5 0 26',
    '6 0 0',
    '7',
    '8 12 27',
  ]);
  expect(entry('both')).toMatchObject({
    read: 8,
    added: 1,
    loaded: 9,
    additions: [{ reason: 'concept_id: code has several concepts', rows: 1, firstRow: 2 }],
    coverage: [{ field: 'concept_id', coded: 8, mapped: 5 }],
  });
  expect(rows('valued').slice(0, 5)).toEqual(['1 11', '2 11', '2 12', '3 13 11', '3 13 12']);
  expect(rows('lowest').slice(0, 3)).toEqual(['1 11', '2 11', '3 13']);
  expect(entry('lowest')).toMatchObject({ added: 0, notes: [{ rows: 1, firstRow: 2 }] });
});

test('a code that two vocabularies have is looked up in one of them', async () => {
  const { rows } = await lookUp(
    {
      listed: { concept_id: { from: 'code', vocabulary: ['NEW', 'OLD', 'STD'] } },
      by_row: { concept_id: { from: 'code', vocabularyFrom: 'upper(system)' } },
    },
    ['A1,old', 'A1,new', 'NA,new', 'fever,std', 'A1,'],
  );
  // No row says that fever maps to itself, as in many subsets.
  expect(rows('listed')).toEqual(['1 14', '2 14', '3 12', '4 12', '5 14']);
  expect(rows('by_row')).toEqual(['1 11', '2 14', '3 0', '4 12', '5 0']);
});

test('a domain chooses the rows, and "missing" says what becomes of an unmapped code', async () => {
  const { rows, entry } = await lookUp(
    {
      chosen: { concept_id: old({ domain: 'procedure' }) },
      beside: {
        concept_id: old({ several: 'lowest' }),
        other_id: old({ domain: 'Procedure', several: 'lowest' }),
      },
      filtered: { concept_id: old({ missing: 'filter' }) },
      rejected: { concept_id: old({ missing: 'reject' }) },
      emptied: { concept_id: old({ missing: 'empty' }) },
    },
    ['A2,', 'A3,', 'Z,'],
  );
  expect(rows('chosen')).toEqual(['2 16', '3 0']);
  expect(entry('chosen').filters).toMatchObject([
    { reason: 'concept_id: code has a concept, but not in the procedure domain', rows: 1 },
  ]);
  expect(rows('beside')).toEqual(['1 11 0', '2 11 16', '3 0 0']);
  expect(entry('filtered')).toMatchObject({ read: 3, added: 2, loaded: 4, filtered: 1 });
  expect(entry('rejected').reasons).toEqual([
    { reason: 'concept_id: code has no concept', rows: 1, firstRow: 3 },
  ]);
  expect(rows('emptied').at(-1)).toBe('3');
});

const USAGI = `sourceCode,sourceName,mappingStatus,conceptId,domainId,mappingType
x,"a, b",APPROVED,15,Measurement,MAPS_TO
x,"a, b",APPROVED,12,Condition,MAPS_TO_VALUE
x,"a, b",APPROVED,41,Unit,UNIT
y,,UNCHECKED,11,Condition,MAPS_TO
A1,,APPROVED,0,,MAPS_TO
O'Brien,,APPROVED,16,Procedure,EVENT
`;
const MAP = `source_code;source_concept_id;source_vocabulary_id;target_concept_id;invalid_reason
x;21;LAB;15;
x;0;WARD;16;
y;0;LAB;11;D
`;

test('Usagi files and source_to_concept_map give concepts', async () => {
  const usagi = (more) => ({ from: 'code', usagi: 'u.csv', ...more });
  const map = (more) => ({ from: 'code', vocabulary: 'LAB', sourceToConceptMap: 'm.csv', ...more });
  const { rows, warnings } = await lookUp(
    {
      valued: { concept_id: usagi(), other_id: usagi({ concept: 'value' }) },
      unit: { concept_id: usagi({ concept: 'unit' }) },
      first: { concept_id: usagi({ vocabulary: 'OLD' }) },
      file: { concept_id: map(), other_id: map({ concept: 'source' }) },
      table: { concept_id: map({ sourceToConceptMap: true, vocabulary: ['WARD', 'LAB'] }) },
    },
    ['x,', 'y,', 'A1,', 'NA,', "O'Brien,"],
    { beside: { 'u.csv': USAGI, 'm.csv': MAP } },
  );
  expect(rows('valued')).toEqual(['1 15 12', '2 0', '3 0', '4 0', '5 16']);
  expect(rows('unit').slice(0, 2)).toEqual(['1 41', '2']);
  // The file says that A1 has no concept, whatever the vocabulary says.
  expect(rows('first')).toEqual(['1 15', '2 0', '3 0', '4 12', '5 16']);
  expect(rows('file').slice(0, 2)).toEqual(['1 15 21', '2 0 0']);
  expect(rows('table').slice(0, 2)).toEqual(['1 16', '2 0']);
  expect(warnings).toContain('u.csv: 1 code not approved, and left out.');
});

describe('a rule that cannot work', () => {
  const projectWith = (rule) =>
    projectOf({
      tables: { t: { concept_id: 'integer required' } },
      mappings: [{ from: 's', to: 't', fields: { concept_id: { from: 'code', ...rule } } }],
    });

  test.each([
    [{ usagi: '../u.csv' }, 'only from its own folder'],
    [{ usagi: '/u.csv' }, 'only from its own folder'],
    [{ sourceToConceptMap: 'C:\\m.csv' }, 'only from its own folder'],
    [{ sourceToConceptMap: true }, 'source_vocabulary_id'],
    [{ usagi: 'u.csv', sourceToConceptMap: 'm.csv' }, 'Keep one'],
    [{ vocabulary: 'OLD', missing: 'empty' }, 'It is required'],
    [{ vocabularyFrom: 'upper(' }, 'In "vocabularyFrom"'],
  ])('%j is a mistake in the spec', (rule, message) => {
    const { spec, model } = projectWith(rule);
    expect(checkSpec(spec, model)).toMatchObject([
      { severity: 'error', message: expect.stringContaining(message) },
    ]);
  });

  test.each([
    [{ usagi: 'none.csv' }, 'there is no such file'],
    [{ usagi: 'link/u.csv' }, "outside the spec's folder"],
    [{ usagi: 'other.csv' }, 'neither the columns of a Usagi file'],
    [{ usagi: 'bad.csv' }, 'Row 1 of bad.csv has no whole number in conceptId'],
    [{ sourceToConceptMap: 'm.csv' }, 'codes of 2 source vocabularies'],
    [{ sourceToConceptMap: 'm.csv', vocabulary: 'LABS' }, 'Did you mean "LAB"'],
    [{ sourceToConceptMap: 'case.csv', vocabulary: 'LAB' }, 'another letter case'],
  ])('%j is refused when its file is read', async (rule, message) => {
    const bad = 'sourceCode,mappingStatus,conceptId\nx,APPROVED,1.5E+07';
    const folder = scratchFolder({
      'm.csv': MAP,
      'other.csv': 'a,b\n1,2',
      'bad.csv': bad,
      'case.csv': MAP.replace('WARD', 'Lab'),
    });
    symlinkSync(scratchFolder({ 'u.csv': USAGI }), join(folder, 'link'), 'junction');
    await expect(readConceptFiles({ ...projectWith(rule), folder })).rejects.toThrow(message);
  });
});
