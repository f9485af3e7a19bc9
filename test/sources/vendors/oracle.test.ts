import { createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, test, vi } from 'vitest';
import { openWriter } from '../../../engines/oracle/write-tables.ts';
import { listen } from '../../listen.ts';
import { needDrivers } from '../../needs.ts';
import { reservePort } from '../../ports.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { failureOf, open, PASSWORD, readAll } from './engine-calls.ts';
import { fakeInto } from './fake-report.ts';
import { certificate, stayOnLoopback } from './loopback.ts';
import { page, script } from './mock-answers.ts';
import { standInDriver } from './stand-in-driver.ts';
import { streamsRows } from './streams-rows.ts';

const settings = (more = {}) => ({
  DATA_TYPE: 'Oracle',
  SERVER_LOCATION: 'localhost/orcl',
  DATABASE_NAME: 'clinic',
  USER_NAME: 'reader',
  PASSWORD,
  ...more,
});
const oracleError = (message) => Object.assign(new Error(message), { code: message.split(':')[0] });
const TABLES = [
  /from all_tables/,
  [
    ['Visits', 'TABLE', 'Stays'],
    ['RECENT', 'VIEW', null],
  ],
];

function standIn(answers) {
  const { asked, answer } = script([[/all_users/, [['CLINIC'], ['READER']]], ...answers]);
  const mock = { asked, cancels: 0, bound: [] };
  const connection = () => {
    const broken = new AbortController();
    return {
      async execute(sql, _, options) {
        const rows = answer(sql);
        if (rows instanceof Error) throw rows;
        if (rows === 'silence') {
          await new Promise((resolve) => broken.signal.addEventListener('abort', resolve));
          throw oracleError('ORA-01013: user requested cancel of current operation');
        }
        let start = 0;
        const getRows = async (size) => {
          start += size;
          return page(rows, start - size, size);
        };
        return options?.resultSet ? { resultSet: { getRows, close: async () => {} } } : { rows };
      },
      executeMany: async (sql, rows) => mock.bound.push(answer(sql) && rows),
      async breakExecution() {
        mock.cancels += 1;
        broken.abort();
      },
      close: async () => {},
    };
  };
  standInDriver('oracledb', {
    async getConnection({ password }) {
      if (password !== PASSWORD) throw oracleError('ORA-01017: invalid username/password');
      return connection();
    },
  });
  return mock;
}

async function withRows(rows, types = ['VARCHAR2'], more = []) {
  const columns = types.map((type, index) => [`F${index}`, type, null]);
  const mock = standIn([
    TABLES,
    [/all_tab_columns/, columns],
    [/count\(/, [['5000000000']]],
    [/ as c0/, rows],
    ...more,
  ]);
  return { mock, engine: await open(settings()) };
}

stayOnLoopback();

describe('Oracle, with a stand-in for the driver', () => {
  streamsRows('Visits', withRows, {
    denied: oracleError('ORA-01031: insufficient privileges'),
    quoting: [oracleError("ORA-01722: unable to convert 'Jansen'"), 'ORA-01722'],
    lost: oracleError('NJS-500: connection to Oracle Database was closed or broken'),
  });

  test('describes a table, and says which values are left unread', async () => {
    const keys = [
      ['PK', 'F0', null, null],
      ['FK', 'F0', 'PERSON', 'ID'],
    ];
    const { engine } = await withRows([], ['NUMBER', 'SDO_GEOMETRY'], [[/all_constraints/, keys]]);
    expect(await engine.describe('Visits')).toMatchObject({
      description: 'Stays',
      columns: [{ type: 'NUMBER', isBinary: false }, { isBinary: true }],
      primaryKey: ['F0'],
      foreignKeys: [{ columns: ['F0'], table: 'PERSON', referenced: ['ID'] }],
      notes: ['Of F1, only whether it is empty was read.'],
    });
  });

  test('reads numbers and times as text, and bytes as their number', async () => {
    const sent = ['-.5', '2020-03-01 10:00:00.000000000+02:00', Buffer.from('abc'), 7];
    const types = ['NUMBER', 'TIMESTAMP(6) WITH TIME ZONE', 'LONG RAW', 'BLOB'];
    const { engine, mock } = await withRows([sent], types);
    expect(await readAll(engine, 'Visits')).toEqual([
      ['-0.5', '2020-03-01 10:00:00+02:00', '3', '7'],
    ]);
    expect(mock.asked.at(-1)).toBe(
      `select to_char("F0", 'TM9') as c0, to_char("F1", 'YYYY-MM-DD HH24:MI:SS.FF9TZH:TZM') as c1, ` +
        '"F2" as c2, dbms_lob.getlength("F3") as c3 from "CLINIC"."Visits"',
    );
  });

  test.each([
    ['Visits', 0.025, ' sample (2.500000) seed (7)'],
    ['Visits', 1e-12, ' sample (0.000001) seed (7)'],
    ['Visits', 0.9999999999, ' sample (99.999999) seed (7)'],
    ['Visits', 1, ''],
    ['RECENT', 0.025, ' where dbms_random.value(0, sign(rownum)) < 0.02500000'],
  ])('samples %s at %d', async (table, fraction, clause) => {
    const { engine, mock } = await withRows([]);
    await readAll(engine, table, { sample: { fraction, seed: 7 } });
    expect(mock.asked.at(-1)).toBe(`select "F0" as c0 from "CLINIC"."${table}"${clause}`);
  });

  test('says whether the password or the schema is wrong', async () => {
    standIn([]);
    expect(await failureOf(open(settings({ PASSWORD: 'other' })))).toContain('refused the login');
    expect(await failureOf(open(settings({ DATABASE_NAME: 'clinik' })))).toBe(
      'There is no schema clinik that this user may see. Set DATABASE_NAME to one of CLINIC, READER.',
    );
  });

  test('reads nothing through a TNS name that turns out to be without TLS', async () => {
    const mock = standIn([[/network_protocol/, [['tcp']]]]);
    const values = settings({ SERVER_LOCATION: 'WAREHOUSE' });
    expect(await failureOf(open(values))).toContain('ALLOW_UNENCRYPTED');
    expect(mock.asked).toHaveLength(1);
    await open({ ...values, ALLOW_UNENCRYPTED: 'yes' });
  });

  test('fake data is bound whole, in ISO dates, and joins', async () => {
    const mock = standIn([]);
    await fakeInto(`oracle://reader:${PASSWORD}@localhost:1521/orcl`);
    const [patients, visits] = [new Map(mock.bound[0]), mock.bound[1]];
    expect(mock.asked.at(-2)).toMatch(
      /"patient_id" varchar2\(\d+ char\), "seen" date, "cost" number\(\d+, 2\)/,
    );
    expect([patients.size, visits.length]).toEqual([1200, 1200]);
    expect(new Set(visits.map(([id]) => patients.get(id)))).toEqual(new Set(["O'Neil-é"]));
    expect(visits.filter(([, seen]) => !/^2020-01-\d\d$/.test(seen))).toEqual([]);
    expect(new Set(visits.map(([, , cost]) => cost))).toEqual(new Set(['12.50', null]));
  });

  test('fake data that is refused halfway leaves no table', async () => {
    const mock = standIn([[/create table .*visits/, oracleError('ORA-01950: no privileges')]]);
    const url = `oracle://reader:${PASSWORD}@localhost:1521/orcl`;
    expect(await failureOf(fakeInto(url))).toMatch(/Ask for a quota.*No table was left/);
    expect(mock.asked.at(-1)).toBe('drop table "READER"."patients" purge');
  });

  test('creates a table, and binds its rows', async () => {
    const mock = standIn([]);
    const writer = await openWriter(settings({ DATABASE_NAME: '' }));
    const columns = [
      { name: 'dose', kind: 'decimal', length: 5, scale: 2 },
      { name: 'date', kind: 'date', length: 10, scale: 0 },
    ];
    expect(await writer.hasTable('t')).toBe(false);
    await writer.createTable('t', columns);
    await writer.insertRows('t', columns, [['1.50', null]]);
    await writer.close();
    expect(mock.asked.slice(-2)).toEqual([
      'create table "READER"."t" ("dose" number(5, 2), "date" date)',
      `insert into "READER"."t" ("dose", "date") values (:1, to_date(:2, 'YYYY-MM-DD HH24:MI:SS'))`,
    ]);
    expect(mock.bound).toEqual([[['1.50', null]]]);
  });
});

/** A listener that knows no service and no SID, and keeps what it was asked for. */
async function refusingListener(tls = undefined) {
  const asked = [];
  const serve = (socket) => {
    socket
      .on('error', () => {})
      .on('data', (data) => {
        const [name] = /(?<=CONNECT_DATA=\()[^)]+/.exec(data.toString('latin1')) ?? [];
        if (!name) return;
        asked.push(name);
        const text = `(DESCRIPTION=(ERR=${name.startsWith('SID') ? 12505 : 12514}))`;
        const header = [0, 12 + text.length, 0, 0, 4, 0, 0, 0, 34, 0, 0, text.length];
        socket.end(Buffer.concat([Buffer.from(header), Buffer.from(text)]));
      });
  };
  return { asked, port: await listen(tls ? createTlsServer(tls, serve) : createServer(serve)) };
}

describe.skipIf(!needDrivers())('Oracle, with the real driver and a mock listener', () => {
  test.each([
    'localhost:PORT/orcl',
    'oracle://localhost:PORT/orcl',
    'jdbc:oracle:thin:@localhost:PORT:orcl',
    'jdbc:oracle:thin:@//localhost:PORT/orcl',
  ])('tries %s as a service and as a SID', async (location) => {
    const { port, asked } = await refusingListener();
    const values = settings({ SERVER_LOCATION: location.replace('PORT', port) });
    expect(await failureOf(open(values))).toContain('no service or SID named orcl');
    expect(asked).toEqual(['SERVICE_NAME=orcl', 'SID=orcl']);
  });

  test('follows a TNS name and a descriptor', async () => {
    const { port, asked } = await refusingListener();
    const descriptor = `(DESCRIPTION=(ADDRESS=(PROTOCOL=tcp)(HOST=localhost)(PORT=${port}))(CONNECT_DATA=(SID=dw)))`;
    vi.stubEnv('TNS_ADMIN', scratchFolder({ 'tnsnames.ora': `WAREHOUSE = ${descriptor}\n` }));
    const says = (SERVER_LOCATION) => failureOf(open(settings({ SERVER_LOCATION })));
    expect(await says('warehouse')).toContain('no service or SID');
    expect(await says(descriptor)).toContain('no service or SID');
    expect(asked).toEqual(['SID=dw', 'SID=dw']);
    expect(await says('other')).toContain('not a known TNS name');
  });

  test('verifies the certificate and its host', async () => {
    const [own, other] = [certificate(), certificate('other.test')];
    const says = async (tls, { file }) => {
      const { port } = await refusingListener(tls);
      return failureOf(
        open(settings({ SERVER_LOCATION: `localhost:${port}/orcl`, TLS_CA_FILE: file })),
      );
    };
    expect(await says(own, own)).toContain('no service or SID');
    expect(await says(own, other)).toContain('TLS_CA_FILE');
    expect(await says(other, other)).toContain('for another host');
  });

  test('tells a closed port from one without TLS', async () => {
    const says = (location) => failureOf(open(settings({ SERVER_LOCATION: location })));
    const plain = await listen(createServer((socket) => socket.resume().end()));
    expect(await says(`localhost:${await reservePort()}/orcl`)).toContain('Nothing listens');
    expect(await says(`localhost:${plain}/orcl?ssl=true`)).toContain('does not offer TLS');
  });
});
