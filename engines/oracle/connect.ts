import { generateKeyPairSync } from 'node:crypto';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import type { Connection } from '../../spec/scan/connection.ts';
import { yesOrNo } from '../../spec/scan/yes-or-no.ts';
import { CONNECT_TIMEOUT_MS, hasNoTls, readAuthority } from '../connecting.ts';
import { errorCode } from '../error-code.ts';
import { loadDriver } from '../load-driver.ts';
import {
  DENIED,
  GONE,
  LOST,
  loginFailure,
  queryFailure,
  type Sentences,
  wrongLogin,
} from '../sql/failures.ts';
import { BATCH_ROWS, type Batches, type Link, type Server, type TextRow } from '../sql/session.ts';
import type { OracleAddress } from './address.ts';

interface OracleDb {
  readonly CLOB: unknown;
  readonly NCLOB: unknown;
  fetchAsString: unknown[];
  initOracleClient(): void;
  getConnection(options: object): Promise<OracleConnection>;
}

interface OracleConnection {
  execute(sql: string, binds?: [], options?: object): Promise<Result>;
  executeMany(sql: string, rows: readonly TextRow[], options: object): Promise<unknown>;
  breakExecution(): Promise<void>;
  close(): Promise<void>;
}

interface Result {
  readonly rows?: readonly (readonly unknown[])[];
  readonly resultSet?: { getRows(count: number): Promise<unknown[][]>; close(): Promise<void> };
}

const UNKNOWN_SERVICE = /^(NJS-518|ORA-12514)$/;
const SET_UP = "alter session set nls_numeric_characters = '.,' nls_calendar = 'GREGORIAN'";
const PROTOCOL = "select sys_context('userenv', 'network_protocol') from dual";

const QUERY_SENTENCES: Sentences = [
  [/^ORA-(01031|41900)/, DENIED],
  [/^ORA-(01950|01536)/, 'The user has no room in the tablespace. Ask for a quota.'],
  [/^ORA-(00942|04063)/, GONE],
  [/^(NJS-(003|500|501|521)|DPI-1080|ORA-(00028|03113|03114|03135))/, LOST],
];

export function oracleServer(address: OracleAddress, values: ScanValues): Server {
  const driver = loadDriver<OracleDb>({ name: 'oracledb', version: '26', source: 'Oracle' });
  driver.fetchAsString = [driver.CLOB, driver.NCLOB];
  const isThick = yesOrNo(values.ORACLE_THICK_MODE?.trim() || 'no');
  return {
    async connect(): Promise<Link> {
      try {
        if (isThick) driver.initOracleClient();
        return linkOver(await setUp(await logIn(driver, address), address));
      } catch (error) {
        throw loginFailure(error, address.connection, loginSentences(address.connection));
      }
    },
    explain: (error) => queryFailure(error, QUERY_SENTENCES, /^((?:ORA|NJS|DPI)-\d+)/),
  };
}

async function logIn(driver: OracleDb, address: OracleAddress): Promise<OracleConnection> {
  const { connection, connectStrings } = address;
  const options = {
    user: connection.user,
    password: connection.password,
    walletContent: walletOf(readAuthority(connection)),
    sslServerDNMatch: true,
    connectTimeout: CONNECT_TIMEOUT_MS / 1000,
    expireTime: 1,
  };
  const [first, second] = connectStrings;
  return driver.getConnection({ ...options, connectString: first }).catch((error) => {
    if (!second || !UNKNOWN_SERVICE.test(errorCode(error))) throw error;
    return driver.getConnection({ ...options, connectString: second });
  });
}

/**
 * The driver takes an authority only within a wallet, and refuses a wallet without a key. A key of
 * another kind than the certificate's belongs to no certificate, so it is never presented.
 */
function walletOf(authority: string | undefined): string | undefined {
  if (!authority || authority.includes('PRIVATE KEY')) return authority;
  const { privateKey } = generateKeyPairSync('ed448');
  return `${authority}\n${privateKey.export({ type: 'pkcs8', format: 'pem' })}`;
}

async function setUp(oracle: OracleConnection, address: OracleAddress): Promise<OracleConnection> {
  try {
    if (address.isTns && address.connection.tls) {
      const { rows } = await oracle.execute(PROTOCOL);
      if (rows?.[0]?.[0] !== 'tcps') throw hasNoTls(address.connection);
    }
    await oracle.execute(SET_UP);
    return oracle;
  } catch (error) {
    await oracle.close().catch(() => undefined);
    throw error;
  }
}

function linkOver(oracle: OracleConnection): Link {
  return {
    async *read(sql, bound): Batches {
      if (bound) {
        await oracle.executeMany(sql, bound, { autoCommit: true });
        return;
      }
      const options = { resultSet: true, fetchArraySize: BATCH_ROWS };
      const { resultSet } = await oracle.execute(sql, [], options);
      if (!resultSet) return;
      let rows: unknown[][];
      do {
        rows = await resultSet.getRows(BATCH_ROWS);
        yield rows;
      } while (rows.length > 0);
      await resultSet.close();
    },
    cancel: () => oracle.breakExecution(),
    close: () => oracle.close(),
  };
}

function loginSentences(connection: Connection): Sentences {
  const { address, host, path, tls, user } = connection;
  const plainPort = /NJS-506.*(wrong version|packet length|disconnected before|ECONNRESET)/s;
  const noTls: Sentences = [
    [plainPort, hasNoTls(connection).message],
    [
      /ECONNREFUSED/,
      `Nothing listens for TLS at ${address} (port 2484 unless given). Check the host and the ` +
        'port, or set ALLOW_UNENCRYPTED = yes for a server without TLS.',
    ],
  ];
  return [
    ...(tls ? noTls : []),
    [/ORA-01017|NJS-101/, wrongLogin(connection)],
    [/ORA-2800[01]/, `The account ${user} is locked, or its password has expired.`],
    [
      /NJS-51[89]|ORA-125(05|14)/,
      `The server at ${address} has no service or SID named ${path}. Check SERVER_LOCATION.`,
    ],
    [
      /NJS-(516|517|520)|ORA-12154/,
      `${host} is not a known TNS name. Set TNS_ADMIN to the folder of tnsnames.ora, or write ` +
        'SERVER_LOCATION as host:port/service.',
    ],
    [
      /NJS-(116|138|533)/,
      'This server needs Oracle Instant Client, for its native encryption, its age or its kind of ' +
        'password. Install that, and set ORACLE_THICK_MODE = yes.',
    ],
    [/DPI-1047/, 'Oracle Instant Client was not found. Put its folder on the library path.'],
    [/NJS-530/, `The host ${host} is not known. Check its name in SERVER_LOCATION.`],
  ];
}
