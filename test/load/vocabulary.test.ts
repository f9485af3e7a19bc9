import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { openVocabulary } from '../../host/run/open-inputs.ts';
import { placesOf } from '../../host/run/places.ts';
import { csvOf } from '../csv.ts';
import { haltedAt } from '../halted.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { startWarren } from '../start-warren.ts';
import { inDatabase } from './load-files.ts';

const HEADER =
  'concept_id concept_name domain_id vocabulary_id standard_concept concept_code valid_start_date invalid_reason'.split(
    ' ',
  );
const rowsWith = (day, none) => [
  HEADER,
  ['1', '"Long fever, 5\' wide', 'Condition', 'Made up', 'S', '007', day, none],
  ['2', 'NA', 'Drug', 'Made up', none, 'NA', day, 'U'],
];
const athena = (rows) => rows.map((row) => `${row.join('\t')}\n`).join('');
const ATHENA = athena(rowsWith('19700131', ''));
const CONCEPTS = [
  {
    id: 1,
    name: '"Long fever, 5\' wide',
    code: '007',
    standard: 'S',
    since: '1970-01-31',
    invalid: null,
  },
  { id: 2, name: 'NA', code: 'NA', standard: null, since: '1970-01-31', invalid: 'U' },
];
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );

async function read(path) {
  const vocabulary = await openVocabulary((await placesOf({ vocabulary: path })).vocabulary);
  let imports = 0;
  const concepts = await withDuckDb(async (db) => {
    await vocabulary.provide(db, 'concept', 'c', () => imports++);
    return db.query(`select concept_id as id, concept_name as name, concept_code as code,
      standard_concept as standard, valid_start_date::varchar as since, invalid_reason as invalid
      from c order by id`);
  }).finally(() => vocabulary.source?.close());
  return { concepts, imports, tables: [...vocabulary.tables].sort() };
}

test.each([
  ['as Athena writes it', '', { 'CONCEPT.csv': ATHENA }],
  ['with commas and ISO dates', '', { 'concept.csv': csvOf(rowsWith('1970-01-31', '')) }],
  ['as R writes it', '', { 'CONCEPT.csv': csvOf(rowsWith('1970-01-31', 'NA')) }],
  [
    'as a zip file',
    'v5.zip',
    { 'v5.zip': zipOf({ 'v5/CONCEPT.csv': ATHENA, '__MACOSX/v5/._CONCEPT.csv': 'x' }) },
  ],
])('a vocabulary %s is imported once', async (_, name, files) => {
  const path = join(scratchFolder(files), name);
  expect(await read(path)).toEqual({ concepts: CONCEPTS, imports: 1, tables: ['concept'] });
  expect(await read(path)).toMatchObject({ concepts: CONCEPTS, imports: 0 });
});

test('a vocabulary in a database is read as it is there, with blanks as null', async () => {
  const folder = scratchFolder({ 'c.csv': csvOf(rowsWith('1970-01-31', ' ')) });
  const file = join(folder, 'omop.duckdb');
  await inDatabase(
    file,
    `create table "CONCEPT" as from read_csv('${folder}/c.csv', all_varchar = true);
    create table concept_ancestor (x int); create table person (x int)`,
  );
  expect(await read(file)).toMatchObject({
    concepts: CONCEPTS,
    tables: ['concept', 'concept_ancestor'],
  });
});

test('a download that changed is imported again, although its size is the same', async () => {
  const folder = scratchFolder({ 'CONCEPT.csv': ATHENA });
  await read(folder);
  writeFileSync(join(folder, 'CONCEPT.csv'), ATHENA.replace('007', '008'));
  expect((await read(folder)).concepts[0].code).toBe('008');
});

test.each([
  [{ 'DOMAIN.csv': 'domain_id\nDrug\n' }, '', /has no CONCEPT.csv/],
  [{ 'CONCEPT.csv': ATHENA, 'concept.tsv': ATHENA }, '', /Keep one/],
  [{ 'CONCEPT.csv': ATHENA.replace('concept_code', 'code') }, '', /has no column concept_code/],
  [{ 'CONCEPT.csv': ATHENA.replace('\n2\t', '\n1.5\t') }, '', /concept_id that is not a number/],
  [{ 'CONCEPT.csv': ATHENA.replace('\n2\t', '\n1\t') }, '', /has the concept 1 twice/],
  [{ 'CONCEPT.csv': athena(rowsWith('1/2/70', '')) }, '', /valid_start_date that is not a date/],
  [{ 'CONCEPT.csv': ATHENA.slice(0, -20) }, '', /Line 3 .* cut short/],
  [
    { 'v5.zip': zipOf({ 'CONCEPT.csv': ATHENA }).slice(0, -30) },
    'v5.zip',
    /cannot be read as a zip/,
  ],
])('an unusable vocabulary is refused with the cause (%#)', async (files, name, cause) => {
  await expect(read(join(scratchFolder(files), name))).rejects.toThrow(cause);
});

test("the spec's own vocabulary survives a kill during its import, and two runs at once", async () => {
  const many = Array.from(
    { length: 150_000 },
    (_, at) => `${at + 3}\tx\tDrug\tV\tS\t${at}\t19700101\t\n`,
  );
  const cwd = scratchFolder({
    'etl/spec.yaml': specText({
      vocabulary: 'athena',
      tables: { t: { x: 'text' } },
      mappings: [{ from: 's.csv', to: 't', fields: { x: 'a' } }],
    }),
    'etl/athena/CONCEPT.csv': ATHENA + many.join(''),
    'in/s.csv': 'a,b\nx,1\n',
  });
  const env = { ...process.env, HOME: cwd, LOCALAPPDATA: cwd, XDG_CACHE_HOME: join(cwd, 'cache') };
  const argsFor = (out) => ['run', 'etl/spec.yaml', '--source', 'in', '--out', out];
  const run = (out) => startWarren(argsFor(out), { cwd, env }).ended;

  // The import is whole by then, and about to get its name.
  const { kill } = await haltedAt('^/.*table\\.duckdb$', argsFor('a'), { cwd, env });
  await kill();
  expect(await Promise.all([run('a'), run('b')])).toMatchObject([{ status: 0 }, { status: 0 }]);

  expect(await run('a')).toEqual({ status: 0, stderr: expect.not.stringContaining('Importing') });
  const cached = readdirSync(cwd, { recursive: true }).filter((name) => name.includes('.duckdb'));
  expect(cached).toEqual([expect.stringMatching(/table\.duckdb$/)]);
});
