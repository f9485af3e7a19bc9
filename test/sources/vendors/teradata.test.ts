import { describe, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../scratch-folder.ts';
import { failureOf, open, PASSWORD, readAll } from './engine-calls.ts';
import { certificate, stayOnLoopback } from './loopback.ts';
import { page, script } from './mock-answers.ts';
import { standInDriver } from './stand-in-driver.ts';
import { streamsRows } from './streams-rows.ts';

const settings = (more = {}) => ({
  DATA_TYPE: 'Teradata',
  SERVER_LOCATION: 'localhost',
  DATABASE_NAME: 'CLINIC',
  USER_NAME: 'reader',
  PASSWORD,
  ...more,
});
const TABLES = [
  /DBC.TablesV/,
  [
    ['Visits', 'T ', 'Stays'],
    ['Recent', 'V ', null],
  ],
];

function standIn(answers) {
  const { asked, answer } = script([[/DatabasesV/, [['Clinic']]], ...answers]);
  const mock = { asked, cancels: 0, parameters: {} };
  const connection = () => {
    let abort;
    const cursor = () => {
      let [rows, start] = [[], 0];
      return {
        async executeAsync(sql) {
          rows = answer(sql);
          if (rows instanceof Error) throw rows;
          if (rows !== 'silence') return;
          await new Promise((resolve) => {
            abort = resolve;
          });
          throw new Error('[Error 3110] The transaction was aborted by the user.');
        },
        fetchmany(size) {
          start += size;
          return page(rows, start - size, size);
        },
        close() {},
      };
    };
    const cancel = () => {
      mock.cancels += 1;
      abort?.();
    };
    return { cursor, cancel, closeAsync: async () => {} };
  };
  standInDriver('teradatasql', {
    async connectAsync(parameters) {
      mock.parameters = parameters;
      if (parameters.password === PASSWORD) return connection();
      throw new Error('[Error 8017] The UserId, Password or Account is invalid.');
    },
  });
  return mock;
}

async function withRows(rows, codes = ['CV'], more = []) {
  const columns = codes.map((code, index) => [`f${index}`, null, code]);
  const mock = standIn([
    TABLES,
    [/ColumnsV/, columns],
    [/count\(/, [[5_000_000_000n]]],
    [/ as c0/, rows],
    ...more,
  ]);
  return { mock, engine: await open(settings()) };
}

describe('Teradata, with a stand-in for the driver', () => {
  stayOnLoopback();

  streamsRows('Visits', withRows, {
    denied: new Error('[Error 3523] The user does not have SELECT access to Clinic.Visits.'),
    quoting: [new Error('[Error 2620] A bad character in Jansen.'), '2620'],
    lost: new Error('[SQLState 08S01] Failure receiving Start Response message header'),
  });

  test("takes a view's types from HELP COLUMN", async () => {
    const { engine } = await withRows([], [null], [[/^help column/, [['f0', 'DA    ']]]]);
    expect((await engine.describe('Recent')).columns).toMatchObject([{ name: 'f0', type: 'DATE' }]);
  });

  test('reads keys, and says so where it may not', async () => {
    const primary = [/IndicesV/, [[1, 'f0']]];
    const { engine } = await withRows(
      [],
      ['I'],
      [primary, [/RI_Children/, [[0, 'f0', 'Person', 'id']]]],
    );
    expect(await engine.describe('Visits')).toMatchObject({
      primaryKey: ['f0'],
      foreignKeys: [{ columns: ['f0'], table: 'Person', referenced: ['id'] }],
    });
    const denied = await withRows([], ['I'], [[/IndicesV/, new Error('[Error 3523] No access.')]]);
    expect((await denied.engine.describe('Visits')).notes[0]).toContain('keys could not be read');
  });

  test('samples, and reads exact text without padding', async () => {
    const sent = [9007199254740993n, '.50', 'a', 3];
    const { engine, mock } = await withRows([sent], ['I8', 'D ', 'CF', 'BO']);
    const rows = await readAll(engine, 'Visits', { sample: { fraction: 0.1, seed: 1 } });
    expect(rows).toEqual([['9007199254740993', '0.50', 'a', '3']]);
    expect(mock.asked.at(-1)).toBe(
      'locking row for access select "f0" as c0, "f1" as c1, trim(trailing from "f2") as c2, ' +
        'bytes("f3") as c3 from "Clinic"."Visits" sample randomized allocation 0.10000000',
    );
  });

  test('reads a JDBC URL, and has the certificate verified', async () => {
    const mock = standIn([]);
    const { file, cert } = certificate();
    const SERVER_LOCATION =
      'jdbc:teradata://localhost/DATABASE=clinic,LOGMECH=LDAP,HTTPS_PORT=8443';
    await open(settings({ SERVER_LOCATION, DATABASE_NAME: '', TLS_CA_FILE: file }));
    expect(mock.parameters).toMatchObject({
      host: 'localhost',
      logmech: 'LDAP',
      https_port: '8443',
      teradata_values: 'false',
      sslmode: 'VERIFY-FULL',
      sslbase64: cert.toString('base64url'),
    });
  });

  test('says whether the password or the database is wrong', async () => {
    standIn([]);
    expect(await failureOf(open(settings({ PASSWORD: 'other' })))).toContain('refused the login');
    expect(await failureOf(open(settings({ DATABASE_NAME: 'x' })))).toContain('no database x');
  });

  test('gives the command that installs the driver', async () => {
    const folder = scratchFolder();
    vi.stubEnv('WARREN_DRIVERS', folder);
    expect(await failureOf(open(settings()))).toContain(
      `npm install --prefix "${folder}" teradatasql@20`,
    );
  });
});
