import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeClaims } from '../../../bench/inputs/claims.ts';
import { quoteLiteral } from '../../../engines/dialects/quote.ts';
import { withDuckDb } from '../../../engines/duckdb/duckdb.ts';
import { OPEN, unpackedText } from '../../scan/scan.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { open, readOnly, readTable, scanFiles } from './open.ts';

const run = (sql) => withDuckDb((db) => db.run(sql));

async function parquet(select, name = 'x.parquet') {
  const path = join(scratchFolder(), name);
  await run(`copy (${select}) to ${quoteLiteral(path)} (format parquet)`);
  return path;
}

test.each([
  ['all rows', { CALCULATE_NUMERIC_STATS: 'yes' }],
  ['a sample', { ROWS_PER_TABLE: '1000', SAMPLING: 'first' }],
])('the same table gives the same profile from CSV and Parquet: %s', async (_, values) => {
  const folder = scratchFolder();
  writeClaims(folder, 4000);
  const typed = await parquet(
    `select * replace (provider_id::bigint as provider_id, service_date::date as service_date,
      submitted_at::timestamp as submitted_at, quantity::double as quantity,
      amount::decimal(9, 2) as amount)
    from read_csv('${folder}/claims.csv', all_varchar = true)`,
    'claims.parquet',
  );
  const [fromCsv] = (await scanFiles(folder, values)).tables;
  const [fromParquet] = (await scanFiles(typed, values)).tables;
  expect(fromCsv.fields.flatMap((field) => field.values).length).toBeGreaterThan(20);
  expect(fromParquet).toEqual({ ...fromCsv, name: 'claims.parquet' });
});

test('Parquet values are exact text, and structs become dotted fields', async () => {
  const path = await parquet(
    `select 9007199254740993 as id, 36.6::float as temperature, 1.50::decimal(4, 2) as dose,
      timestamptz '2020-01-01 00:30:00+01' as "at", 'abc'::blob as scan, [1, 2] as codes,
      {city: 'Ghent', geo: {zone: 3}} as address, {'1234567': 1} as by_patient`,
    "it's [1].parquet",
  );
  const { fields, rows } = await readOnly(path);
  expect(Object.fromEntries(fields.map((field, at) => [field, rows[0][at]]))).toEqual({
    id: '9007199254740993',
    temperature: '36.6',
    dose: '1.50',
    at: '2019-12-31 23:30:00+00',
    scan: '3',
    codes: '[1,2]',
    'address.city': 'Ghent',
    'address.geo.zone': '3',
    by_patient: '{"1234567":1}',
  });
});

test('a request for Parquet rows gets its limit or its sample', async () => {
  const engine = await open(await parquet('from range(5000)'));
  expect((await readTable(engine, 'x.parquet', { limit: 2 })).rows).toEqual([['0'], ['1']]);
  const { rows } = await readTable(engine, 'x.parquet', { sample: { fraction: 0.2, seed: 1 } });
  expect(rows.length / 5000).toBeCloseTo(0.2, 1);
});

test('a Parquet file that is cut off is refused', async () => {
  const path = await parquet('from range(5000)');
  writeFileSync(path, readFileSync(path).subarray(0, 1000));
  await expect(readOnly(path)).rejects.toThrow(
    'x.parquet is not a Parquet file, or it is damaged.',
  );
});

test('a DuckDB file gives its tables, views, comments and keys, and is left as it was', async () => {
  const path = join(scratchFolder(), 'clinic.duckdb');
  await run(`attach '${path}' as clinic; use clinic; create schema "Lab";
    create table stay (nr int primary key, patient_id int, surgeon enum('Zebedee Quill'));
    create table dose (of_stay int references stay, drug varchar);
    create view "Lab"."Odd ""view""" as from main.dose;
    insert into stay select range, range // 30, null from range(1200);
    insert into dose select nr, if(patient_id = 0, 'rare', 'usual') from stay;
    comment on table dose is 'Given'; comment on column dose.drug is 'Generic'`);
  const before = readFileSync(path);

  const report = await scanFiles(path);
  expect(report.tables.map(({ name, rows }) => [name, rows]).sort()).toEqual([
    ['Lab.Odd "view"', 1200],
    ['dose', 1200],
    ['stay', 1200],
  ]);
  expect(report.table('dose').description).toBe('Given');
  expect(report.field('drug', 'dose')).toMatchObject({ type: 'VARCHAR', description: 'Generic' });
  expect(report.counts('drug', 'dose')).toEqual({ usual: 1170 });
  expect(unpackedText(report.path)).not.toContain('Zebedee');
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a declared key leads to people through their records, but not through staff', async () => {
  const path = join(scratchFolder(), 'clinic.duckdb');
  const records = ['documents', 'drug_charts', 'contacts', 'nurse_assessments'];
  const withParts = (table) => `
    create table ${table} (id int primary key, patient_id int);
    create table ${table}_parts (
      nurse_id int references nurses, ${table.slice(0, -1)}_id int references ${table}, item varchar);
    insert into ${table} select range, range // 30 from range(1200);
    insert into ${table}_parts select id % 30, id, if(patient_id = 0, 'rare', 'usual') from ${table};`;
  await run(`attach '${path}' as clinic; use clinic;
    create table nurses (id int primary key, person_id int);
    insert into nurses select range, range from range(30);
    ${records.map(withParts).join('')}`);

  const { counts } = await scanFiles(path);
  const listed = records.map((table) => counts('item', `${table}_parts`));
  expect(listed).toEqual(records.map(() => ({ usual: 1170 })));
});

test('a table that a key is named after gives the people, though it is not scanned', async () => {
  const path = join(scratchFolder(), 'clinic.duckdb');
  await run(`attach '${path}' as clinic; use clinic;
    create table letters as select range as id, range // 30 as patient_id from range(1200);
    create table lines as
      select id as letter_id, if(patient_id = 0, 'rare', 'usual') as item from letters`);
  const { counts } = await scanFiles(path, { TABLES_TO_SCAN: 'lines' });
  expect(counts('item', 'lines')).toEqual({ usual: 1170 });
});

test('a file that is no DuckDB database is refused, and left as it was', async () => {
  const folder = scratchFolder({ 'x.duckdb': 'id\n1\n' });
  await expect(scanFiles(folder, OPEN)).rejects.toThrow('x.duckdb is not a DuckDB database');
  expect(readFileSync(join(folder, 'x.duckdb'), 'utf8')).toBe('id\n1\n');
});

test('of a folder of DuckDB files, only those being read and the last few stay attached', async () => {
  const path = join(scratchFolder(), 'one.duckdb');
  await run(`attach '${path}' as one; create table one.stay as from range(3)`);
  const names = Array.from({ length: 10 }, (_, at) => `site${at}`);
  const files = names.map((name) => [`${name}.duckdb`, readFileSync(path)]);
  const engine = await open(scratchFolder(Object.fromEntries(files)));

  await withDuckDb((db) =>
    engine.withRelation(db, 'site0.stay', async (first) => {
      for (const name of names) {
        await engine.withRelation(db, `${name}.stay`, (rows) => db.query(`from ${rows}`));
      }
      expect(await db.query(`from ${first}`)).toHaveLength(3);
      expect(await db.query('from duckdb_databases() where readonly')).toHaveLength(6);
    }),
  );
});
