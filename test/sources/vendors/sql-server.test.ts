import { describe, expect, test } from 'vitest';
import { openWriter } from '../../../engines/sql-server/write-tables.ts';
import { needDrivers } from '../../needs.ts';
import { reservePort } from '../../ports.ts';
import { until } from '../../until.ts';
import { failureOf, open, PASSWORD, readAll } from './engine-calls.ts';
import { fakeInto } from './fake-report.ts';
import { certificate, stayOnLoopback } from './loopback.ts';
import { numbered } from './mock-answers.ts';
import { mockSqlServer } from './sql-server-mock.ts';
import { streamsRows } from './streams-rows.ts';

const TABLES = [
  /from sys.objects o join/,
  [
    ['7', 'Care', 'Visit]s', 'U '],
    ['8', 'dbo', 'recent', 'V '],
  ],
];
const VISITS = 'Care.Visit]s';
const columnsOf = (...types) => [
  /from sys.columns where/,
  types.map((type, index) => [String(index + 1), `f${index}`, type]),
];
const settings = (port, more = {}) => ({
  DATA_TYPE: 'SQL Server',
  SERVER_LOCATION: `localhost,${port}`,
  DATABASE_NAME: '[clinic]',
  USER_NAME: 'reader',
  PASSWORD,
  ...more,
});

async function withRows(rows, types = ['int']) {
  const mock = await mockSqlServer([
    TABLES,
    columnsOf(...types),
    [/count_big/, [['5000000000']]],
    [/ as c0/, rows],
  ]);
  return { mock, engine: await open(settings(mock.port)) };
}

describe.skipIf(!needDrivers())('SQL Server, with the real driver and a mock server', () => {
  stayOnLoopback();

  test('lists tables with their types, comments and keys', async () => {
    const keys = [
      ['0', 'f0', null, null, '1'],
      ['9', 'f0', 'dbo.person', 'site', '1'],
      ['9', 'f1', 'dbo.person', 'no', '2'],
    ];
    const comments = [
      ['0', 'Stays'],
      ['2', 'A scan'],
    ];
    const mock = await mockSqlServer([
      TABLES,
      columnsOf('int', 'image'),
      [/extended_properties/, comments],
      [/is_primary_key/, keys],
    ]);
    const engine = await open(settings(mock.port));
    expect(await engine.listTables()).toEqual([
      { name: VISITS, isView: false },
      { name: 'dbo.recent', isView: true },
    ]);
    expect(await engine.describe(VISITS)).toEqual({
      description: 'Stays',
      columns: [
        { name: 'f0', type: 'int', isBinary: false },
        { name: 'f1', type: 'image', isBinary: true, description: 'A scan' },
      ],
      primaryKey: ['f0'],
      foreignKeys: [{ columns: ['f0', 'f1'], table: 'dbo.person', referenced: ['site', 'no'] }],
    });
  });

  test('has the server spell what the driver would round or shift', async () => {
    const sent = [
      '12345678901234567890.12',
      '2020-03-01 10:00:00.1200000 +02:00',
      '0.10000000149011612',
      null,
    ];
    const { engine, mock } = await withRows([sent], ['decimal', 'datetimeoffset', 'real', 'image']);
    expect(await readAll(engine, VISITS, { limit: 5 })).toEqual([
      ['12345678901234567890.12', '2020-03-01 10:00:00.12+02:00', '0.1', null],
    ]);
    expect(mock.asked.at(-1)).toBe(
      'select top (5) convert(varchar(50), [f0]) as c0, convert(varchar(50), [f1], 121) as c1, ' +
        '[f2] as c2, datalength([f3]) as c3 from [Care].[Visit]]s]',
    );
    expect(await engine.countRows(VISITS)).toBe(5e9);
  });

  test('samples row by row, on a column that can be hashed', async () => {
    const { engine, mock } = await withRows([], ['xml', 'int']);
    expect(await readAll(engine, VISITS, { sample: { fraction: 0.25, seed: 1 } })).toEqual([]);
    expect(mock.asked.at(-1)).toMatch(
      / where \(checksum\(newid\(\), \[f1\]\) & \d+\) < 0.250+ \* \d+$/,
    );
  });

  test.each([
    ['PDW', '6'],
    ['Azure', '11'],
  ])('%s of edition %s has no newid, so it sends all rows', async (DATA_TYPE, edition) => {
    const mock = await mockSqlServer([TABLES, columnsOf('int'), [/EngineEdition/, [[edition]]]]);
    const engine = await open(settings(mock.port, { DATA_TYPE }));
    await readAll(engine, VISITS, { sample: { fraction: 0.25, seed: 1 } });
    expect(mock.asked.at(-1)).toBe('select [f0] as c0 from [Care].[Visit]]s]');
  });

  test('holds the server back, and cancels when the reader leaves', async () => {
    const { engine, mock } = await withRows('endless');
    for await (const _ of engine.readRows(VISITS, await engine.describe(VISITS))) {
      await until(() => expect(mock.isBlocked).toBe(true));
      break;
    }
    expect(mock.cancels).toBe(1);
    expect(await engine.countRows(VISITS)).toBe(5e9);
  });

  streamsRows(VISITS, withRows, {
    denied: { error: 229, text: 'The SELECT permission was denied' },
    quoting: [{ error: 245, text: "Conversion failed for 'Jansen'" }, '245'],
    lost: 'drop',
  });

  test('says whether the host, the password or the database is wrong', async () => {
    const { port } = await mockSqlServer([]);
    const says = (more) => failureOf(open(settings(port, more)));
    expect(await failureOf(open(settings(await reservePort())))).toContain('Nothing listens');
    expect(await says({ PASSWORD: 'other' })).toContain('refused the login of reader');
    expect(await says({ DATABASE_NAME: 'clinik' })).toContain('no database clinik');
    expect(await says({ DATABASE_NAME: '' })).toContain('Name the database');
  });

  test.each([
    ['Azure', 'localhost:PORT;database=clinic'],
    ['PDW', 'localhost\\SQLEXPRESS:PORT;databaseName=clinic'],
    ['', 'jdbc:sqlserver://localhost:PORT;databaseName=clinic'],
    ['', 'mssql://localhost:PORT/clinic'],
  ])('connects as %s to %s', async (DATA_TYPE, location) => {
    const { port } = await mockSqlServer([TABLES]);
    const SERVER_LOCATION = location.replace('PORT', port);
    const engine = await open(settings(port, { DATA_TYPE, SERVER_LOCATION, DATABASE_NAME: '' }));
    expect(await engine.listTables()).toHaveLength(2);
  });

  test('logs in by NTLM for domain/user, and with an Entra ID token', async () => {
    const { port, logins } = await mockSqlServer([]);
    await failureOf(open(settings(port, { USER_NAME: 'WARD/reader' })));
    const SERVER_LOCATION = `localhost:${port};authentication=ActiveDirectoryAccessToken`;
    await open(settings(port, { SERVER_LOCATION }));
    expect(logins.slice(0, 2)).toMatchObject([{ isNtlm: true, password: '' }, { isEntra: true }]);
  });

  test('names the driver that single sign-on needs', async () => {
    const values = settings(await reservePort(), { USER_NAME: '' });
    expect(await failureOf(open(values))).toMatch(/npm install --prefix .* msnodesqlv8@/);
  });

  test('verifies the certificate and its host', async () => {
    const [own, other] = [certificate(), certificate('other.test')];
    const { port } = await mockSqlServer([TABLES], own);
    const engine = await open(settings(port, { TLS_CA_FILE: own.file }));
    expect(await engine.listTables()).toHaveLength(2);
    const unknown = settings(port, { SERVER_LOCATION: `localhost:${port};encrypt=true` });
    expect(await failureOf(open(unknown))).toContain('TLS_CA_FILE');
    const misnamed = settings((await mockSqlServer([], other)).port, { TLS_CA_FILE: other.file });
    expect(await failureOf(open(misnamed))).toContain('for another host');
  });

  test('sends no password to a server that declines TLS', async () => {
    const { port, logins } = await mockSqlServer([]);
    const values = settings(port, { SERVER_LOCATION: `localhost:${port};encrypt=true` });
    expect(await failureOf(open(values))).toContain('ALLOW_UNENCRYPTED');
    expect(logins).toEqual([]);
  });

  test('fake data arrives whole, in ISO dates, and joins', async () => {
    const mock = await mockSqlServer([[/schema_name/, [['dbo']]]]);
    await fakeInto(`sqlserver://reader:${PASSWORD}@localhost:${mock.port}/clinic`);
    const rowsOf = (table) =>
      mock.asked
        .filter((sql) => sql.startsWith(`insert into [dbo].[${table}]`))
        .flatMap((sql) => sql.split(' values (')[1].slice(0, -1).split('), ('))
        .map((row) => row.split(', '));
    const [patients, visits] = [new Map(rowsOf('patients')), rowsOf('visits')];
    expect(mock.asked.findLast((sql) => sql.startsWith('create'))).toMatch(
      /\[patient_id\] nvarchar\(\d+\) null, \[seen\] date null, \[cost\] decimal\(\d+, 2\) null/,
    );
    expect([patients.size, visits.length]).toEqual([1200, 1200]);
    expect(new Set(visits.map(([id]) => patients.get(id)))).toEqual(new Set(["N'O''Neil-é'"]));
    expect(visits.filter(([, seen]) => !/^N'2020-01-\d\d'$/.test(seen))).toEqual([]);
    expect(new Set(visits.map(([, , cost]) => cost))).toEqual(new Set(["N'12.50'", 'null']));
  });

  test('fake data that is refused halfway leaves no table', async () => {
    const refusal = [/create table .*visits/, { error: 262, text: 'Permission denied.' }];
    const mock = await mockSqlServer([[/schema_name/, [['dbo']]], refusal]);
    const url = `sqlserver://reader:${PASSWORD}@localhost:${mock.port}/clinic`;
    expect(await failureOf(fakeInto(url))).toMatch(/may not create tables.*No table was left/);
    expect(mock.asked.at(-1)).toBe('drop table [dbo].[patients]');
  });

  test('creates a table, and inserts text as text, a thousand rows at a time', async () => {
    const mock = await mockSqlServer([[/schema_name/, [['dbo']]]]);
    const writer = await openWriter(settings(mock.port));
    const columns = [{ name: 'a]', kind: 'text', length: 9, scale: 0 }];
    expect(await writer.hasTable('t')).toBe(false);
    await writer.createTable('t', columns);
    await writer.insertRows('t', columns, [...numbered(1000), ["O'B\\\nx"], [null]]);
    await writer.close();
    expect(mock.asked[2]).toBe('create table [dbo].[t] ([a]]] nvarchar(18) null)');
    expect(mock.asked[4]).toBe("insert into [dbo].[t] ([a]]]) values (N'O''B\\\\\n\nx'), (null)");
  });
});
