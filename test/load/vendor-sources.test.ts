import { describe, expect, test } from 'vitest';
import { expectInOrder } from '../in-order.ts';
import { FIRST, ward } from '../kept-tables/ward.ts';
import { needDrivers } from '../needs.ts';
import { failureOf, PASSWORD } from '../sources/vendors/engine-calls.ts';
import { stayOnLoopback } from '../sources/vendors/loopback.ts';
import { script } from '../sources/vendors/mock-answers.ts';
import { mockSqlServer } from '../sources/vendors/sql-server-mock.ts';
import { standInDriver } from '../sources/vendors/stand-in-driver.ts';
import { star } from '../star-loads/star.ts';
import { load } from './load-files.ts';

// No such server runs here, so these show what reaches the driver.

stayOnLoopback();

const tables = {
  person: { person_id: 'integer key', name: 'varchar(9)', seen: 'datetime', alive: 'boolean' },
};
const fields = { name: 'name', seen: 'seen', alive: 'alive' };
const spec = { tables, mappings: [{ from: 'p.csv', to: 'person', key: 'id', fields }] };
const FILES = { 'p.csv': "id,name,seen,alive\na,O'Brien,2020-01-02 03:04:05.5,yes\n" };
const loadInto = (out) => load(spec, FILES, { out });

describe.skipIf(!needDrivers())('SQL Server', () => {
  async function serve(answers = []) {
    const mock = await mockSqlServer([[/schema_name\(\)/, [['dbo']]], ...answers]);
    return { mock, url: `sqlserver://reader:${PASSWORD}@localhost:${mock.port}/clinic` };
  }
  const changes = ({ asked }) => asked.filter((sql) => !sql.startsWith('select'));

  test('tables are filled under other names, renamed, and then given their keys', async () => {
    const { mock, url } = await serve();
    await loadInto(url);
    const order = [
      'create table [dbo].[_warren_lock]',
      "values (N'1', N'O''Brien', N'2020-01-02 03:04:05.5', N'1')",
      "[_warren_next__warren_key_map] ([target_table], [natural_key], [id]) values (N'person', N'a', N'1')",
      "exec sp_rename N'[dbo].[_warren_next_person]', N'person'",
      'primary key ([person_id])',
      'drop table [dbo].[_warren_lock]',
    ].map((part) => mock.asked.findIndex((sql) => sql.includes(part)));
    expectInOrder(order);
  });

  test('kept tables arrive with their records, and their views come after the renames', async () => {
    const { mock, url } = await serve();
    await star(ward(), url).run(FIRST);
    const order = [
      /insert into .*_next_dim_patient.*Oslo/s,
      /insert into .*_next__warren_runs.*N'done'/s,
      /sp_rename .*N'_warren_shapes'/,
      /sp_rename .*N'_warren_watermarks'/,
      /^create view .*visit_month/,
    ].map((part) => mock.asked.findIndex((sql) => part.test(sql)));
    expectInOrder(order);
  });

  test("a failed insert renames nothing, drops what was made, and hides the server's words", async () => {
    const { mock, url } = await serve([
      [/^insert/, { error: 2628, text: "Truncated value: 'O'Brien'." }],
    ]);
    expect(await failureOf(loadInto(url))).not.toContain('Brien');
    expect(mock.asked.join()).not.toContain('sp_rename');
    expect(changes(mock).slice(-2).join()).toMatch(
      /drop table .*_warren_next_person.*drop table .*_warren_lock/s,
    );
  });

  test.each([
    ['person', /already has a table person.*--dialect sqlserver/, 2],
    ['_warren_lock', /in use by another run/, 0],
  ])('with a table %s there, nothing is loaded', async (table, message, lockChanges) => {
    const { mock, url } = await serve([[new RegExp(`^select object_id.*\\[${table}\\]`), [['7']]]]);
    expect(await failureOf(loadInto(url))).toMatch(message);
    expect(changes(mock)).toEqual(Array(lockChanges).fill(expect.stringContaining('_warren_lock')));
  });
});

test('Oracle gets its names in capitals, and its rows bound', async () => {
  const { asked, answer } = script([[/all_users/, [['READER']]]]);
  const bound = [];
  const connection = {
    async execute(sql, _, options) {
      const rows = [...answer(sql)];
      const resultSet = { getRows: async () => rows.splice(0), close: async () => {} };
      return options?.resultSet ? { resultSet } : { rows };
    },
    executeMany: async (sql, rows) => bound.push([sql, rows]),
    close: async () => {},
  };
  standInDriver('oracledb', { getConnection: async () => connection });
  await loadInto(`oracle://reader:${PASSWORD}@localhost/orcl`);
  expect(bound[0]).toEqual([
    expect.stringMatching(
      /^insert into "READER"."_WARREN_NEXT_PERSON" \("PERSON_ID", .*to_timestamp\(:3/,
    ),
    [['1', "O'Brien", '2020-01-02 03:04:05.5', '1']],
  ]);
  expect(asked).toContain('alter table "READER"."_WARREN_NEXT_PERSON" rename to "PERSON"');
});

test('a database without a writer is not contacted, and the message points to the scripts', async () => {
  const message = await failureOf(loadInto(`redshift://reader:${PASSWORD}@localhost/cdm`));
  expect(message).toMatch(/does not write to Redshift.*--dialect redshift/);
});
