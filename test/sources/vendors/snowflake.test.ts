import { existsSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { snowflakeSettings } from '../../../engines/snowflake/settings.ts';
import { needDrivers } from '../../needs.ts';
import { reservePort } from '../../ports.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { failureOf, open, PASSWORD, readAll } from './engine-calls.ts';
import { listenForJson, stayOnLoopback } from './loopback.ts';
import { page, script } from './mock-answers.ts';
import { streamsRows } from './streams-rows.ts';

const settings = (port, more = {}) => ({
  DATA_TYPE: 'Snowflake',
  SNOWFLAKE_ACCOUNT: `localhost:${port}`,
  SNOWFLAKE_USER: 'reader',
  SNOWFLAKE_PASSWORD: PASSWORD,
  SNOWFLAKE_DATABASE: 'study',
  SNOWFLAKE_SCHEMA: 'clinic',
  ...more,
});
const TABLES = [
  /information_schema.tables/,
  [
    ['Visits', 'BASE TABLE', 'Stays'],
    ['RECENT', 'VIEW', null],
  ],
];
const CHUNK = 5000;

/** An answer's rows are lists, or objects where their columns' names matter. */
async function mockSnowflake(answers) {
  const { asked, answer } = script([
    ...answers,
    [/current_database/, [['STUDY']]],
    [/schemata/, [['CLINIC']]],
  ]);
  const mock = { asked, cancels: 0, platforms: undefined, port: 0 };
  const ok = (data) => [200, { success: true, data }];
  const refused = (code, message) => [200, { success: false, code, message, data: {} }];
  let rows;
  let abort;

  async function result(sql) {
    rows = answer(sql);
    if (rows.code) return refused(rows.code, rows.message);
    if (rows === 'silence') {
      await new Promise((resolve) => {
        abort = resolve;
      });
      return refused('000604', 'SQL execution canceled');
    }
    const total = rows === 'endless' ? 1000 * CHUNK : rows.length;
    const rowset = page(rows, 0, CHUNK);
    const chunks = [];
    for (let start = CHUNK; start < total; start += CHUNK) {
      const url = `http://localhost:${mock.port}/chunk?start=${start}`;
      chunks.push({ url, rowCount: Math.min(CHUNK, total - start) });
    }
    const rowtype = Object.keys(rowset[0] ?? ['']).map((key) => ({
      name: key.replace(/^\d/, 'C$&'),
      type: 'text',
    }));
    return ok({
      rowtype,
      chunks,
      total,
      returned: total,
      rowset: rowset.map(Object.values),
      parameters: [],
      queryId: 'query',
      statementTypeId: 4096,
    });
  }

  mock.port = await listenForJson(({ pathname, searchParams }, body) => {
    if (pathname.endsWith('login-request')) {
      mock.platforms = body.data.CLIENT_ENVIRONMENT.PLATFORM;
      if (body.data.PASSWORD !== PASSWORD)
        return refused('390100', 'Incorrect username or password');
      const validity = { validityInSeconds: 3600, masterValidityInSeconds: 14_400 };
      return ok({ token: 'session', masterToken: 'master', parameters: [], ...validity });
    }
    if (pathname.endsWith('query-request')) return result(body.sqlText);
    if (pathname.endsWith('abort-request')) {
      mock.cancels += 1;
      abort?.();
    }
    if (pathname !== '/chunk') return ok({});
    return [200, JSON.stringify(page(rows, Number(searchParams.get('start')), CHUNK)).slice(1, -1)];
  });
  return mock;
}

async function withRows(rows, types = ['TEXT'], more = []) {
  const columns = types.map((type, index) => [`F${index}`, type, null]);
  const mock = await mockSnowflake([
    TABLES,
    [/schema.columns/, columns],
    [/count\(/, [['5000000000']]],
    [/ as c0/, rows],
    ...more,
  ]);
  return { mock, engine: await open(settings(mock.port)) };
}

stayOnLoopback();

describe.skipIf(!needDrivers())('Snowflake, with the real driver and a mock server', () => {
  beforeEach(() => {
    vi.stubEnv('SNOWFLAKE_DISABLE_PLATFORM_DETECTION', 'true');
    vi.stubEnv('HOME', scratchFolder());
  });

  streamsRows('Visits', withRows, {
    denied: { code: '003001', message: 'Insufficient privileges' },
    quoting: [{ code: '100038', message: "Numeric value 'Jansen' is not recognized" }, '100038'],
    lost: { code: '390111', message: 'Session no longer exists.' },
  });

  test('probes no metadata address, and writes no log', async () => {
    const { mock } = await withRows([]);
    expect(mock.platforms).toEqual(['disabled']);
    expect(existsSync('snowflake.log')).toBe(false);
  });

  test('reads keys in their order', async () => {
    const primary = [
      { column_name: 'B', key_sequence: '2' },
      { column_name: 'A', key_sequence: '1' },
    ];
    const parent = { pk_database_name: 'STUDY', pk_schema_name: 'CLINIC', pk_table_name: 'PERSON' };
    const imported = [{ ...parent, fk_name: 'FK', fk_column_name: 'A', pk_column_name: 'ID' }];
    const { engine } = await withRows(
      [],
      ['TEXT'],
      [
        [/show primary/, primary],
        [/show imported/, imported],
      ],
    );
    expect(await engine.describe('Visits')).toMatchObject({
      description: 'Stays',
      primaryKey: ['A', 'B'],
      foreignKeys: [{ columns: ['A'], table: 'PERSON', referenced: ['ID'] }],
    });
  });

  test('samples tables and views row by row', async () => {
    const sent = [[' 1.0000000000000001E-001', '2020-03-01 10:00:00.500000000+02:00']];
    const { engine, mock } = await withRows(sent, ['FLOAT', 'TIMESTAMP_TZ']);
    const request = { sample: { fraction: 0.5, seed: 3 } };
    expect(await readAll(engine, 'Visits', request)).toEqual([
      ['0.1', '2020-03-01 10:00:00.5+02:00'],
    ]);
    expect(mock.asked.at(-1)).toMatch(/'9\.9{16}E{5}'/);
    expect(mock.asked.at(-1)).toMatch(/"STUDY"."CLINIC"."Visits" sample bernoulli \(50.0+\)$/);
    await readAll(engine, 'RECENT', request);
    expect(mock.asked.at(-1)).toMatch(/"RECENT" sample bernoulli \(50.0+\)$/);
  });

  test('says whether the account, the password, the database or the schema is wrong', async () => {
    const { port } = await mockSnowflake([]);
    const says = (...given) => failureOf(open(settings(...given)));
    expect(await says(await reservePort())).toContain('Check SNOWFLAKE_ACCOUNT');
    expect(await says(port, { SNOWFLAKE_PASSWORD: 'other' })).toContain('refused the login');
    expect(await says(port, { SNOWFLAKE_SCHEMA: 'x' })).toContain('no schema x');
    const without = await mockSnowflake([[/current_database/, [[null]]]]);
    expect(await says(without.port)).toContain('no database study');
  });
});

describe("Snowflake's settings", () => {
  test.each([
    'snowflake://reader:pw@org-main/study/clinic?warehouse=small',
    'jdbc:snowflake://org-main.snowflakecomputing.com/?user=reader&password=pw&db=study&schema=clinic&warehouse=small',
  ])('come from %s', (SERVER_LOCATION) => {
    expect(snowflakeSettings({ SERVER_LOCATION })).toMatchObject({
      account: 'org-main',
      user: 'reader',
      password: 'pw',
      database: 'study',
      schema: 'clinic',
      warehouse: 'small',
    });
  });

  test('need exactly one of a password and an authenticator', () => {
    const browser = { SNOWFLAKE_AUTHENTICATOR: 'externalbrowser' };
    const none = { SNOWFLAKE_PASSWORD: '' };
    expect(() => snowflakeSettings(settings(1, browser))).toThrow('exactly one');
    expect(() => snowflakeSettings(settings(1, none))).toThrow('exactly one');
    expect(snowflakeSettings(settings(1, { ...browser, ...none })).password).toBe('');
  });
});

test('turns the probes off before the Snowflake driver is loaded', async () => {
  const name = 'SNOWFLAKE_DISABLE_PLATFORM_DETECTION';
  const index = `throw new Error('Loaded with ' + process.env.${name});`;
  vi.stubEnv('WARREN_DRIVERS', scratchFolder({ 'node_modules/snowflake-sdk/index.js': index }));
  vi.stubEnv(name, undefined);
  await expect(open(settings(1))).rejects.toThrow('Loaded with true');
});
