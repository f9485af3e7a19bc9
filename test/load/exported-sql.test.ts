import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';
import { inDatabase } from './load-files.ts';

const PEOPLE = `version: 1
target: cdm-5.4
source:
  - { name: patients.csv, fields: [{ name: id }, { name: sex }, { name: born, format: DD.MM.YYYY }] }
  - { name: "visits [2]", fields: [{ name: nr }, { name: patient }, { name: day }] }
mappings:
  - from: patients.csv
    to: person
    key: id
    where: id <> 'test'
    logic: "One per patient.\\rdrop table person; It's prose."
    fields:
      gender_concept_id: { from: sex, values: { M: 8507, F: 8532 }, else: 0, logic: Asked at the desk. }
      year_of_birth: year(born)
      race_concept_id: 0
      ethnicity_concept_id: 0
      person_source_value: id
`;
const VISITS = `  - from: visits [2]
    to: visit_occurrence
    key: nr
    fields:
      person_id: { from: patient, references: person }
      visit_concept_id: 9202
      visit_start_date: day
      visit_end_date: add_days(day, 1)
      visit_type_concept_id: 32817
`;
const PATIENTS =
  'id,sex,born\n7,M,31.12.1980\n007,x,1.2.1990\ntest,F,1.1.2000\n8,F,never\n7,F,1.1.1970\n';
const project = () =>
  scratchFolder({
    'spec.yaml': PEOPLE + VISITS,
    'in/patients.csv': PATIENTS,
    'in/visits [2].csv': 'nr;patient;day\nb;7;2020-01-31\na;007;2020-02-28\nc;8;2020-01-01\n',
  });
const generate = (cwd, out, ...flags) =>
  warren(['generate', 'spec.yaml', '--format', 'sql', '--out', out, ...flags], { cwd });

const TABLES = [
  'person',
  'visit_occurrence',
  '_warren.key_map',
  '_warren.ledger',
  '_warren.rejects',
];
async function contentOf(file) {
  const content = {};
  for (const table of TABLES) content[table] = await inDatabase(file, `from ${table} order by all`);
  // Only `warren run` keeps audit tables.
  const tables = await inDatabase(
    file,
    "from (show all tables) where name not in ('runs', 'steps')",
  );
  return { ...content, tables };
}

test('a folder of scripts and one script give what warren run gives, also a second time', async () => {
  const cwd = project();
  const lenient = ['--max-rejects', '100%'];
  const run = (out) =>
    warren(['run', 'spec.yaml', '--source', 'in', '--out', out, ...lenient], { cwd });
  for (const out of ['sql', 'load.sql']) expect(generate(cwd, out, ...lenient).status).toBe(0);
  const inFolder = readdirSync(join(cwd, 'sql')).map((name) => join('sql', name));
  const scripts = { 'several.duckdb': inFolder.sort(), 'one.duckdb': ['load.sql'] };

  for (const added of ['', '1,F,2.3.2001\n']) {
    writeFileSync(join(cwd, 'in/patients.csv'), PATIENTS + added);
    expect(run('run.duckdb').status).toBe(0);
    const expected = await contentOf(join(cwd, 'run.duckdb'));
    for (const [file, names] of Object.entries(scripts)) {
      for (const name of names) {
        const script = readFileSync(join(cwd, name), 'utf8');
        await inDatabase(join(cwd, file), `set variable source_folder = '${cwd}/in';\n${script}`);
      }
      expect(await contentOf(join(cwd, file)), file).toEqual(expected);
    }
  }

  // `warren run` goes on from the ids that the scripts gave.
  expect(run('several.duckdb').status).toBe(0);
  const people = 'select person_source_value as key, person_id as id from person order by id';
  expect(await inDatabase(join(cwd, 'several.duckdb'), people)).toEqual([
    { key: '007', id: 1 },
    { key: '7', id: 2 },
    { key: '1', id: 3 },
  ]);
});

test("the scripts are in order, with the analyst's logic as comments", () => {
  const cwd = project();
  generate(cwd, 'sql');
  expect(readdirSync(join(cwd, 'sql')).sort()).toEqual([
    '01_source.sql',
    '02_person.sql',
    '03_visit_occurrence.sql',
    '04_publish.sql',
    '05_keys.sql',
  ]);
  const person = readFileSync(join(cwd, 'sql/02_person.sql'), 'utf8');
  expect(person).toContain("-- One per patient.\n-- drop table person; It's prose.\n");
  expect(person).toContain('-- Asked at the desk.\n');
});

test("generating again removes Warren's stale scripts, and nobody else's", () => {
  const cwd = project();
  generate(cwd, 'sql');
  writeFileSync(join(cwd, 'sql/99_mine.sql'), 'select 1;');
  writeFileSync(join(cwd, 'spec.yaml'), PEOPLE);
  expect(generate(cwd, 'sql').status).toBe(0);
  expect(readdirSync(join(cwd, 'sql')).sort()).toEqual([
    '01_source.sql',
    '02_person.sql',
    '03_publish.sql',
    '04_keys.sql',
    '99_mine.sql',
  ]);
  expect(generate(cwd, 'sql/99_mine.sql')).toMatchObject({ status: 1 });
  expect(readFileSync(join(cwd, 'sql/99_mine.sql'), 'utf8')).toBe('select 1;');
});

test('a script that was edited is replaced only by force', () => {
  const cwd = project();
  generate(cwd, 'sql');
  const file = join(cwd, 'sql/01_source.sql');
  const edited = readFileSync(file, 'utf8').replace('patients.csv', 'people.csv');
  writeFileSync(file, edited);
  expect(generate(cwd, 'sql').status).toBe(1);
  expect(readFileSync(file, 'utf8')).toBe(edited);
  expect(generate(cwd, 'sql', '--force').status).toBe(0);
  expect(readFileSync(file, 'utf8')).not.toContain('people.csv');
});

test('an unknown format or dialect is wrong usage, and names those that exist', () => {
  const cwd = project();
  expect(generate(cwd, 'sql', '--dialect', 'cobol')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('duckdb'),
  });
  expect(generate(cwd, 'sql', '--format', 'pdf')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Choose from: word, '),
  });
});
