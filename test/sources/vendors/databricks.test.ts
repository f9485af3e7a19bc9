import { describe, expect, test } from 'vitest';
import { needDrivers } from '../../needs.ts';
import { mockDatabricks } from './databricks-mock.ts';
import { failureOf, open, PASSWORD, readAll } from './engine-calls.ts';
import { stayOnLoopback } from './loopback.ts';
import { streamsRows } from './streams-rows.ts';

const settings = ({ port, caFile }, more = {}) => ({
  SERVER_LOCATION: `databricks://localhost:${port}/sql/1.0/warehouses/abc`,
  DATABASE_NAME: 'Study.clinic',
  TLS_CA_FILE: caFile,
  PASSWORD,
  ...more,
});
const LISTS = [
  [/show catalogs/, [['study']]],
  [/show schemas/, [['clinic']]],
  [/show views/, [['clinic', 'recent', 'false']]],
  [
    /show tables/,
    [
      ['clinic', 'visits', 'false'],
      ['clinic', 'recent', 'false'],
      ['', 'temporary', 'true'],
    ],
  ],
];
const DETAILS = [
  ['# Partition Information', '', ''],
  ['f0', 'string', null],
  ['', '', ''],
  ['# Detailed Table Information', '', ''],
  ['Comment', 'Stays', ''],
];

async function withRows(rows, types = ['string'], more = []) {
  const columns = [...types.map((type, index) => [`f${index}`, type, null]), ...DETAILS];
  const mock = await mockDatabricks([
    ...LISTS,
    [/^describe/, columns],
    [/count\(/, [['5000000000']]],
    [/ as c0/, rows],
    ...more,
  ]);
  return { mock, engine: await open(settings(mock)) };
}

describe.skipIf(!needDrivers())('Databricks, with the real driver and a mock server', () => {
  stayOnLoopback();

  streamsRows('visits', withRows, {
    denied: { error: '[INSUFFICIENT_PERMISSIONS] User does not have SELECT. SQLSTATE: 42501' },
    quoting: [
      { error: "[CAST_INVALID_INPUT] The value '[Jansen]' is malformed. SQLSTATE: 22018" },
      'CAST_INVALID_INPUT',
    ],
    lost: { error: 'Invalid SessionHandle' },
  });

  test('lists and describes, and sends no telemetry', async () => {
    const keys = [
      ['pk', 'f0', null, null],
      ['fk', 'f0', 'person', 'id'],
    ];
    const { engine, mock } = await withRows([], ['bigint'], [[/key_column_usage/, keys]]);
    expect(await engine.listTables()).toMatchObject([
      { name: 'visits', isView: false },
      { name: 'recent', isView: true },
    ]);
    expect(await engine.describe('visits')).toEqual({
      description: 'Stays',
      columns: [{ name: 'f0', type: 'bigint', isBinary: false }],
      primaryKey: ['f0'],
      foreignKeys: [{ columns: ['f0'], table: 'person', referenced: ['id'] }],
    });
    await engine.close();
    expect([...mock.paths]).toEqual(['/sql/1.0/warehouses/abc']);
  });

  test('samples as text in UTC, and profiles in the database from the same text', async () => {
    const { engine, mock } = await withRows(
      [['1', '[1]', '3']],
      ['timestamp', 'array<int>', 'binary'],
    );
    await readAll(engine, 'visits', { sample: { fraction: 0.5, seed: 3 } });
    const texts = ['cast(`f0` as string)', 'to_json(`f1`)', 'cast(length(`f2`) as string)'];
    const [list, table] = [
      texts.map((text, at) => `${text} as c${at}`).join(', '),
      '`study`.`clinic`.`visits`',
    ];
    expect(mock.asked[0]).toBe("set time zone 'UTC'");
    expect(mock.asked.at(-1)).toBe(`select ${list} from ${table} where rand(3) < 0.50000000`);

    const { aggregates } = engine;
    const { columns } = await engine.describe('visits');
    expect(columns.map((column) => aggregates.textSql('visits', column))).toEqual(texts);
    expect(await aggregates.tableSql('visits')).toBe(table);
    expect(await aggregates.query('select count(*)')).toEqual([{ c0: '5000000000' }]);
  });

  test('reads a JDBC URL', async () => {
    const mock = await mockDatabricks(LISTS);
    const options = `httpPath=/sql/1.0/warehouses/abc;ConnCatalog=study;UID=token;PWD=${PASSWORD}`;
    const SERVER_LOCATION = `jdbc:databricks://localhost:${mock.port}/clinic;${options}`;
    const engine = await open({ SERVER_LOCATION, TLS_CA_FILE: mock.caFile });
    expect(await engine.listTables()).toHaveLength(2);
  });

  test('says whether the token, the path, the catalog or the schema is wrong', async () => {
    const mock = await mockDatabricks(LISTS);
    const says = (more) => failureOf(open(settings(mock, more)));
    const at = (path) => ({ SERVER_LOCATION: `databricks://localhost:${mock.port}${path}` });
    expect(await says({ PASSWORD: 'other' })).toContain('refused the login');
    expect(await says(at('/sql/1.0/warehouses/x'))).toContain('has no warehouse at');
    expect(await says(at(''))).toContain('followed by the HTTP path');
    expect(await says({ DATABASE_NAME: 'x.clinic' })).toContain('no catalog x');
    expect(await says({ DATABASE_NAME: 'study.x' })).toContain('no schema x');
  });

  test('refuses a certificate from an unknown authority', async () => {
    const mock = await mockDatabricks(LISTS);
    expect(await failureOf(open(settings(mock, { TLS_CA_FILE: '' })))).toContain('TLS_CA_FILE');
    expect(mock.paths.size).toBe(0);
  });
});
