import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openEngine } from '../../engines/open-engine.ts';
import { parseSource } from '../../spec/scan/source-types.ts';
import { needMariadb, needPostgresql, startMariadb, startPostgresql } from '../database-servers.ts';
import { commandsLike } from '../docs/pages.ts';
import { OPEN } from '../scan/scan.ts';
import { suiteServer } from '../suite-server.ts';
import { scanUrl } from './scan-url.ts';

// What every engine must do. To point it at another server, load conformance.sql there and set
// WARREN_TEST_SOURCE to its URL.

const TABLES = readFileSync(new URL('./conformance.sql', import.meta.url), 'utf8');

/** The two views of Redshift's catalog that Warren reads. */
const REDSHIFT_CATALOG = `
  create schema redshift;
  create view redshift.svv_tables as select *, '' as remarks from information_schema.tables;
  create view redshift.svv_columns as select *, '' as remarks from information_schema.columns;
  alter database clinic set search_path to public, redshift`;

const VARIABLE = 'WARREN_TEST_SOURCE';

test("the manual's command gives this suite a server", () => {
  const [line] = commandsLike('docs/architecture.md', /vitest/);
  const [, variable, url, filter] = /^(\w+)=(\S+) npx vitest run (\S+)$/.exec(line);
  expect(variable).toBe(VARIABLE);
  expect(import.meta.filename).toContain(filter);
  expect(parseSource({ SERVER_LOCATION: url }).type).toMatchObject({ name: 'MySQL' });
});

const given = process.env[VARIABLE];
if (given) describe('the given server', () => conforms(() => given));

if (!given) {
  describe.skipIf(!needPostgresql())('on PostgreSQL', () => {
    const server = suiteServer(startPostgresql);
    beforeAll(async () => {
      await server.query(TABLES + REDSHIFT_CATALOG);
    });
    describe('its own engine', () => conforms(() => server.url));
    describe("Redshift's engine", () => conforms(() => server.url.replace(/^\w+/, 'redshift')));
  });

  describe.skipIf(!needMariadb())('on MariaDB', () => {
    const server = suiteServer(() =>
      startMariadb({ options: '--sql-mode=ANSI_QUOTES,NO_BACKSLASH_ESCAPES' }),
    );
    beforeAll(async () => {
      await server.query(TABLES);
    });
    conforms(() => server.url);
  });
}

function conforms(url: () => string) {
  let engine;
  let listed;
  beforeAll(async () => {
    engine = await openEngine(parseSource({ SERVER_LOCATION: url() }));
    listed = await engine.listTables();
  });
  afterAll(() => engine?.close());

  // A server may put its schema before a name, or a name in capitals.
  const entry = (table) => listed.find(({ name }) => new RegExp(`\\b${table}$`, 'i').test(name));
  const nameOf = (table) => entry(table).name;
  const lower = (value) => JSON.parse(JSON.stringify(value).toLowerCase());
  const scanOf = async (table, values = {}) => {
    const { tables } = await scanUrl(url(), nameOf(table), { ...OPEN, ...values });
    const counts = tables[0].fields.map((field) =>
      Object.fromEntries(field.values.map(({ value, count }) => [value, count])),
    );
    return { ...tables[0], counts };
  };

  test('tables and views are listed', () => {
    expect([entry('order').isView, entry('halves').isView]).toEqual([false, true]);
  });

  test('columns come in order, with their types and keys', async () => {
    const { columns, primarykey, foreignkeys } = lower(await engine.describe(nameOf('order')));
    expect(columns.map(({ name }) => name).slice(0, 3)).toEqual([
      'select',
      'owned_by',
      'a "quoted" name',
    ]);
    expect(columns[4].type).toMatch(/^(num|decimal)/);
    expect(primarykey).toEqual(['select']);
    expect(foreignkeys).toEqual([
      { columns: ['owned_by'], table: lower(nameOf('people')), referenced: ['person_id'] },
    ]);
  });

  test('values are exact text', async () => {
    expect((await scanOf('order')).counts.slice(2)).toEqual([
      { a: 1, A: 1, 'a ': 1, 'Müller, "5\'11" 😀\nsecond line': 1 },
      { '9007199254740993': 1, '-9223372036854775807': 1, '': 2 },
      { '12345678901234567890.0123456789': 1, '0.0000000001': 1, '': 2 },
      { '2021-03-28': 1, '1900-01-01': 1, '': 2 },
    ]);
  });

  test('a table without rows has its fields, and a row of nothing is a row', async () => {
    expect(await scanOf('nothing_yet')).toMatchObject({ rows: 0, counts: [{}, {}] });
    expect(await scanOf('digits')).toMatchObject({ rows: 11, counts: [{ '': 1, 9: 1 }] });
  });

  test.each(['numbers', 'halves'])('a sample of %s is exact in size, and even', async (table) => {
    const { rows, rowsChecked, counts } = await scanOf(table, { ROWS_PER_TABLE: '1000' });
    expect([rows, rowsChecked]).toEqual([10_000, 1000]);
    const inLastFifth = Object.keys(counts[0]).filter((n) => Number(n) >= 8000).length;
    // 200 are expected, with a deviation of 12. Cutting the end off the sample would leave none.
    expect(inLastFifth).toBeGreaterThan(130);
    expect(inLastFifth).toBeLessThan(270);
  });

  test('the first rows can be read alone, or none', async () => {
    const first = await scanOf('numbers', { ROWS_PER_TABLE: '10', SAMPLING: 'first' });
    expect([first.rows, first.rowsChecked]).toEqual([10_000, 10]);
    expect((await scanOf('numbers', { SCAN_FIELD_VALUES: 'no' })).rows).toBe(10_000);
  });

  test('after a read is left early, the next works', async () => {
    const { columns } = await engine.describe(nameOf('numbers'));
    for await (const _ of engine.readRows(nameOf('numbers'), { columns })) break;
    expect(await engine.countRows(nameOf('halves'))).toBe(10_000);
  });

  test('people are counted through a declared key, also to a table that is not scanned', async () => {
    const { fields } = await scanOf('order', { PERSON_KEY: '', MIN_CELL_COUNT: '2' });
    expect(lower(fields[3].disclosure.counted)).toMatch(/^people, by owned_by in .*people$/);
    // The two empty cells are one person's.
    expect(fields[3].values).toEqual([]);
  });

  test('a table that is not there fails alone', async () => {
    const { failures, table } = await scanUrl(url(), `${nameOf('people')}, absent`);
    expect(failures).toEqual([expect.stringContaining('has no table absent')]);
    expect(table(nameOf('people')).rows).toBe(3);
  });
}
