import type { Readable } from 'node:stream';
import { loadDriver } from '../load-driver.ts';
import {
  DENIED,
  LOST,
  loginFailure,
  queryFailure,
  type Sentences,
  wrongLogin,
} from '../sql/failures.ts';
import { type Batches, inBatches, type Link, type Server } from '../sql/session.ts';
import type { SnowflakeSettings } from './settings.ts';

type Done = (error?: Error) => void;

interface Sdk {
  configure(options: object): void;
  createConnection(options: object): SnowflakeConnection;
}

interface SnowflakeConnection {
  connectAsync(done: Done): Promise<unknown>;
  execute(options: { sqlText: string; streamResult: true; complete: Done }): Statement;
  isUp(): boolean;
  destroy(done: Done): void;
}

interface Statement {
  streamRows(): Readable;
  cancel(done: Done): void;
}

const QUERY_SENTENCES: Sentences = [
  [/^002003/, 'It is not there, or the role may not read it.'],
  [/^003001/, DENIED],
  [/^000606/, 'No warehouse is in use. Check SNOWFLAKE_WAREHOUSE, and that the role may use it.'],
  [/^(40100[12]|40700[12]|39011[124])/, LOST],
];

/** Statements share one login for as long as it lasts, so that a browser opens only once. */
export function snowflakeServer(settings: SnowflakeSettings): Server {
  const sdk = loadSdk();
  let connection: SnowflakeConnection | undefined;
  return {
    async connect(): Promise<Link> {
      if (!connection?.isUp()) connection = await logIn(sdk, settings);
      return statementLink(connection);
    },
    explain: (error) => queryFailure(error, QUERY_SENTENCES, /^(\d{6}) /),
    close: () => called((done) => (connection ? connection.destroy(done) : done())),
  };
}

async function logIn(sdk: Sdk, settings: SnowflakeSettings): Promise<SnowflakeConnection> {
  const { account, accessUrl, user, password, authenticator, warehouse, role, database } = settings;
  try {
    const connection = sdk.createConnection({
      account,
      accessUrl,
      authenticator,
      warehouse,
      role,
      database,
      username: user,
      password: password || undefined,
      application: 'Warren',
      clientSessionKeepAlive: true,
      representNullAsStringNull: false,
      sfRetryMaxLoginRetries: 1,
    });
    await called((done) => connection.connectAsync(done).catch(done));
    return connection;
  } catch (error) {
    throw loginFailure(error, settings, loginSentences(settings));
  }
}

function loadSdk(): Sdk {
  // On being loaded, the driver would send requests to the metadata addresses of three clouds.
  process.env.SNOWFLAKE_DISABLE_PLATFORM_DETECTION = 'true';
  process.env.SF_TELEMETRY_DISABLE_CONNECTION_SHAPE = 'true';
  const sdk = loadDriver<Sdk>({ name: 'snowflake-sdk', version: '3', source: 'Snowflake' });
  sdk.configure({ logLevel: 'OFF' }); // It would write snowflake.log into the current folder.
  return sdk;
}

function statementLink(connection: SnowflakeConnection): Link {
  let statement: Statement | undefined;
  return {
    async *read(sqlText): Batches {
      await called((complete) => {
        statement = connection.execute({ sqlText, streamResult: true, complete });
      });
      if (statement) yield* inBatches(statement.streamRows());
    },
    cancel: () => called((done) => (statement ? statement.cancel(done) : done())),
  };
}

function called(start: (done: Done) => void): Promise<void> {
  return new Promise((resolve, reject) => start((error) => (error ? reject(error) : resolve())));
}

function loginSentences(settings: SnowflakeSettings): Sentences {
  const { account, role } = settings;
  return [
    [/^390100/, wrongLogin(settings)],
    [/^39018[69]/, `The user has no role ${role}. Check SNOWFLAKE_ROLE.`],
    [
      /self.signed|unable to (verify|get)/,
      "Snowflake's certificate is not signed by an authority that Warren trusts. Name the " +
        "authority's PEM file in the environment variable NODE_EXTRA_CA_CERTS.",
    ],
    [
      /^40100[12]|ENOTFOUND|ALTNAME/,
      `The account ${account} cannot be reached. Check SNOWFLAKE_ACCOUNT, and any proxy or VPN.`,
    ],
  ];
}
