import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { candidatesFor } from '../../loader/source/match-sources.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { warren } from '../warren.ts';
import { inDatabase, load } from './load-files.ts';

const tables = { person: { person_id: 'integer key', code: 'text', born: 'date', kg: 'float' } };
const fields = { code: 'code', born: 'born', kg: 'kg' };
const mappings = [{ from: 'patients.csv', to: 'person', key: 'id', fields }];
const spec = { tables, mappings };
const LOADED = [
  { person_id: '1', code: '007', born: '2001-02-03', kg: '1.234' },
  { person_id: '2', code: 'a "b",\nc', born: '', kg: '' },
];
const ROWS = `from (values ('a', '007', date '2001-02-03', 1.234::double, 'x'::blob),
  ('b', 'a "b",' || chr(10) || 'c', null, null, null)) as t (id, code, born, kg, photo)`;

async function database(sql) {
  const folder = scratchFolder();
  const file = join(folder, 'clinic.duckdb');
  await inDatabase(file, sql.replaceAll('FOLDER', folder));
  return { folder, file };
}

test('a spec that was designed on a CSV file runs on other formats', async () => {
  const { folder, file } = await database(`create table "PATIENTS" as ${ROWS};
    copy (${ROWS}) to 'FOLDER/patients.parquet'; copy (${ROWS}) to 'FOLDER/patients.json'`);
  for (const source of [file, join(folder, 'patients.parquet'), join(folder, 'patients.json')]) {
    expect((await load(spec, {}, { source })).rows('person'), source).toEqual(LOADED);
  }
});

test("a column that is stored as a date or a number is not read in the file's format", async () => {
  const { file } = await database(`create table patients as ${ROWS}`);
  const formats = [
    { name: 'id' },
    { name: 'code' },
    { name: 'born', type: 'DATE', format: 'DD/MM/YYYY' },
    { name: 'kg', type: 'REAL', format: 'decimal comma with thousands points' },
  ];
  const source = [{ name: 'patients.csv', fields: formats }];
  expect((await load({ ...spec, source }, {}, { source: file })).rows('person')).toEqual(LOADED);
});

test('one .duckdb file can be the source and the target, but a table cannot be both', async () => {
  const { file } = await database(`create table patients as ${ROWS}`);
  await load(spec, {}, { source: file, out: file });
  const counts = 'select (select count(*) from patients) as source, count(*) as target from person';
  expect(await inDatabase(file, counts)).toEqual([{ source: 2, target: 2 }]);
  const ontoItself = { tables, mappings: [{ from: 'person', to: 'person', fields }] };
  await expect(load(ontoItself, {}, { source: file, out: file })).rejects.toThrow(/which it reads/);
});

test('a binary field is refused, not loaded as its length', async () => {
  const { file } = await database(`create table patients as ${ROWS}`);
  const photo = { tables, mappings: [{ ...mappings[0], fields: { code: 'photo' } }] };
  await expect(load(photo, {}, { source: file })).rejects.toThrow(/"photo" of patients is binary/);
});

test("a scan's ini file names the source and how to read it", async () => {
  const data = scratchFolder({
    'patients.csv': Buffer.from('id|code|born|kg\na|\xa4||\n', 'latin1'),
  });
  const ini = `DATA_TYPE = Delimited text files\nWORKING_FOLDER = ${data}\nENCODING = ISO-8859-15`;
  const source = join(scratchFolder({ 'scan.ini': ini }), 'scan.ini');
  expect((await load(spec, {}, { source })).column('person', 'code')).toEqual(['€']);
});

test.each([
  ['patients.csv', ['patients', 'old_patients'], ['patients']],
  ['patients.csv', ['patients.csv', 'patients.tsv'], ['patients.csv']],
  ['patients.csv', ['Patients', 'patients'], ['patients']],
  ['patients.csv', ['dbo.Patients', 'dbo.visits'], ['dbo.Patients']],
  ['patients.csv', ['a.patients', 'b.patients'], ['a.patients', 'b.patients']],
  ['dbo.patients', ['patients.csv'], ['patients.csv']],
  ['patients.csv', ['old.patients.csv'], []],
  ['new.patients', ['old.patients'], []],
])('%s among %j is %j', (wanted, names, found) => {
  expect(candidatesFor(wanted, names)).toEqual(found);
});

test('optional tables and fields may be absent, and others may not', async () => {
  const optional = ['born', 'kg'].map((name) => ({ name, optional: true }));
  const source = [
    { name: 'patients.csv', fields: [{ name: 'id' }, { name: 'code' }, ...optional] },
    { name: 'guests.csv', optional: true, fields: [{ name: 'id' }] },
  ];
  const both = {
    tables,
    source,
    mappings: [...mappings, { from: 'guests.csv', to: 'person', key: 'id' }],
  };
  const { rows, warnings, ledger } = await load(both, {
    'patients.csv': 'id,code,kg\na,007,2.5\n',
  });
  expect(rows('person')).toEqual([{ person_id: '1', code: '007', born: '', kg: '2.5' }]);
  expect(ledger.map(({ read }) => read)).toEqual([1, 0]);
  expect(warnings.join()).toMatch(/lacks the optional "born".*lacks the optional guests.csv/);

  const misnamed = { 'patients.csv': 'id,code,kg\na,007,2.5\n', 'Guests_2024.csv': 'id\nb\n' };
  await expect(load(both, misnamed)).rejects.toThrow(/guests.csv is missing.*Guests_2024.csv/);
  const described = [...source, { name: 'Guests_2024.csv', fields: [{ name: 'id' }] }];
  expect((await load({ ...both, source: described }, misnamed)).rows('person')).toHaveLength(1);

  const out = join(scratchFolder(), 'out');
  const lacking = load(
    both,
    { 'patients.csv': 'id,kg\na,1\n', 'guests.csv': 'x,y\n1,a\n' },
    { out },
  );
  await expect(lacking).rejects.toThrow(/has no field "code".*guests.csv has no field "id"/s);
  expect(existsSync(out)).toBe(false);
});

test('a parameter takes its value from the command line, as text and never as SQL', () => {
  const parameters = { site: { type: 'text' }, since: { type: 'date', default: '2000-01-01' } };
  const mapping = { ...mappings[0], where: 'born >= $since and code <> $site' };
  const cwd = scratchFolder({
    'spec.yaml': specText({ tables, parameters, mappings: [mapping] }),
    'in/patients.csv': "id,code,born,kg\na,x,1999-01-01,\nb,x,2001-01-01,\nc,a='b,2002-01-01,\n",
  });
  const run = (...values) => {
    const flags = values.flatMap((value) => ['--parameter', value]);
    return warren(['run', 'spec.yaml', '--source', 'in', '--out', 'out', '--json', ...flags], {
      cwd,
    });
  };
  expect(JSON.parse(run("site=a='b").stdout).ledger).toMatchObject([{ loaded: 1, filtered: 2 }]);
  expect(JSON.parse(run('site=z', 'since=1990-01-01').stdout).ledger).toMatchObject([
    { loaded: 3 },
  ]);
  expect(run()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"site" has no default'),
  });
});

test('a field is found although an imported spec has a byte order mark in its name', async () => {
  const marked = [{ ...mappings[0], key: undefined, fields: { code: { from: '\uFEFFcode' } } }];
  const { column } = await load(
    { tables, mappings: marked },
    { 'patients.csv': 'Code,n\n007,1\n' },
  );
  expect(column('person', 'code')).toEqual(['007']);
});
