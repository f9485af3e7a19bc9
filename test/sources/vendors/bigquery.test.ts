import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { bigQueryEngine } from '../../../engines/bigquery/open-bigquery.ts';
import { bigQuerySettings } from '../../../engines/bigquery/settings.ts';
import { loadDriver } from '../../../engines/load-driver.ts';
import { needDrivers } from '../../needs.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { failureOf, open, PASSWORD, readAll } from './engine-calls.ts';
import { listenForJson, stayOnLoopback } from './loopback.ts';
import { page, script } from './mock-answers.ts';
import { standInDriver } from './stand-in-driver.ts';
import { streamsRows } from './streams-rows.ts';

const refusal = (code, reason, message) => [
  code,
  { error: { code, message, errors: [{ reason, message }] } },
];
const TEXT = { schema: { fields: [{ name: 'f0', type: 'STRING' }] } };

async function mockBigQuery(rows, table) {
  const { asked, answer } = script([
    [/count\(/, [['5000000000']]],
    [/ as c0/, rows],
  ]);
  const mock = { asked, cancels: 0, limits: [], port: 0 };
  const jobs = new Map();

  function results(job, token) {
    if (job.rows === 'drop') return undefined;
    if (job.rows.refusal) return job.rows.refusal;
    job.polls += 1;
    if (job.isCancelled) return refusal(400, 'stopped', 'Job execution was cancelled');
    if (job.polls === 1 || job.rows === 'silence') return [200, { jobComplete: false }];
    const some = page(job.rows, Number(token), 5000);
    const pageToken = some.length === 5000 ? String(Number(token) + 5000) : undefined;
    const cells = some.map((row) => ({ f: row.map((v) => ({ v })) }));
    return [200, { ...TEXT, jobComplete: true, pageToken, rows: some.length ? cells : undefined }];
  }

  mock.port = await listenForJson(({ pathname, searchParams }, body) => {
    const [kind, id, action, name] = pathname.split('/').slice(5);
    const token = searchParams.get('pageToken');
    if (kind === 'queries') return results(jobs.get(id), token);
    if (action === 'cancel') {
      mock.cancels += 1;
      jobs.get(id).isCancelled = true;
      return [200, {}];
    }
    if (kind === 'jobs') {
      const { query, maximumBytesBilled } = body.configuration.query;
      mock.limits.push(maximumBytesBilled);
      jobs.set(body.jobReference.jobId, { rows: answer(query), polls: 0 });
      return [200, { status: {}, jobReference: { ...body.jobReference, location: 'EU' } }];
    }
    if (id !== 'clinic') return refusal(404, 'notFound', `Not found: Dataset study:${id}`);
    if (name) return [200, table];
    const [tableId, type] = token ? ['recent', 'VIEW'] : ['visits', 'TABLE'];
    const tables = [{ tableReference: { tableId }, type }];
    return [200, { tables, nextPageToken: token ? undefined : 'more' }];
  });
  return mock;
}

/** The client has a token of its own, so that it looks for no credentials. */
async function withRows(rows, table = TEXT, location = 'bigquery://study/clinic') {
  const mock = await mockBigQuery(rows, table);
  const authClient = new (loadDriver({ name: 'google-auth-library' }).OAuth2Client)();
  authClient.setCredentials({ access_token: 'mock' });
  const client = new (loadDriver({ name: '@google-cloud/bigquery' }).BigQuery)({
    authClient,
    projectId: 'study',
    autoRetry: false,
    apiEndpoint: `http://127.0.0.1:${mock.port}`,
  });
  const engine = await bigQueryEngine(client, bigQuerySettings({ SERVER_LOCATION: location }));
  onTestFinished(() => engine.close());
  return { mock, engine };
}

stayOnLoopback();

describe.skipIf(!needDrivers())('BigQuery, with the real driver and a mock server', () => {
  beforeEach(() => {
    vi.stubEnv('METADATA_SERVER_DETECTION', 'none');
    vi.stubEnv('BIGQUERY_EMULATOR_HOST', undefined);
  });

  streamsRows('visits', withRows, {
    denied: { refusal: refusal(403, 'accessDenied', 'Access Denied: Table visits') },
    quoting: [{ refusal: refusal(400, 'invalidQuery', 'Bad int64 value: Jansen') }, '400'],
    lost: 'drop',
  });

  test('lists and describes without a query', async () => {
    const referencedTable = { projectId: 'study', datasetId: 'clinic', tableId: 'person' };
    const columnReferences = [{ referencingColumn: 'who', referencedColumn: 'id' }];
    const { engine, mock } = await withRows([], {
      description: 'Stays',
      schema: { fields: [{ name: 'who', type: 'INTEGER', description: 'A person' }] },
      tableConstraints: {
        primaryKey: { columns: ['who'] },
        foreignKeys: [{ referencedTable, columnReferences }],
      },
    });
    expect(await engine.listTables()).toMatchObject([
      { name: 'visits', isView: false },
      { name: 'recent', isView: true },
    ]);
    expect(await engine.describe('visits')).toEqual({
      description: 'Stays',
      columns: [{ name: 'who', type: 'INTEGER', description: 'A person', isBinary: false }],
      primaryKey: ['who'],
      foreignKeys: [{ columns: ['who'], table: 'person', referenced: ['id'] }],
    });
    expect(mock.asked).toEqual([]);
  });

  test('samples, with a limit on the bill', async () => {
    const fields = [
      { name: 'id', type: 'INTEGER' },
      { name: 'at', type: 'TIMESTAMP' },
      { name: 'scan', type: 'BYTES' },
    ];
    const sent = [['9007199254740993', '2020-03-01 10:00:00+00', '3']];
    const { engine, mock } = await withRows(sent, { schema: { fields } });
    expect(await readAll(engine, 'visits', { sample: { fraction: 0.5, seed: 1 } })).toEqual(sent);
    expect(mock.asked).toEqual([
      'select warren_row.`id` as c0, cast(warren_row.`at` as string) as c1, ' +
        'byte_length(warren_row.`scan`) as c2 from `study`.`clinic`.`visits` as warren_row ' +
        'where rand() < 0.50000000',
    ]);
    expect(mock.limits).toEqual(['100000000000']);
  });

  test('names the setting when a table would cost too much', async () => {
    const { engine } = await withRows({ refusal: refusal(400, 'bytesBilledLimitExceeded', '') });
    expect(await failureOf(readAll(engine, 'visits'))).toContain('BIGQUERY_MAX_GB');
  });

  test('says that the dataset is wrong', async () => {
    expect(await failureOf(withRows([], TEXT, 'study/clinik'))).toContain('has no dataset clinik');
  });
});

describe("BigQuery's credentials, with a stand-in for the driver", () => {
  const key = { client_email: 'scan@study.test', private_key: PASSWORD };

  async function connect(PASSWORD, error) {
    const seen = [];
    vi.stubEnv('METADATA_SERVER_DETECTION', undefined);
    class BigQuery {
      constructor(options) {
        seen.push({ ...options, probes: process.env.METADATA_SERVER_DETECTION });
      }
      authClient = { getClient: () => Promise.reject(new Error(error)) };
      dataset = () => ({ getTables: () => seen.push('a request') });
    }
    standInDriver('@google-cloud/bigquery', { BigQuery });
    const values = { DATA_TYPE: 'BigQuery', SERVER_LOCATION: 'study', DATABASE_NAME: 'clinic' };
    return { message: await failureOf(open({ ...values, PASSWORD })), seen };
  }

  test('are a key file', async () => {
    const file = join(scratchFolder({ 'key.json': JSON.stringify(key) }), 'key.json');
    expect(await connect(file, 'invalid_grant: Invalid JWT Signature.')).toEqual({
      seen: [{ projectId: 'study', credentials: key, probes: 'none' }],
      message: 'Google refused the key of scan@study.test. Check the key file.',
    });
  });

  test('are the default ones, sought without a probe or a request', async () => {
    const { seen, message } = await connect('', 'Could not load the default credentials.');
    expect(seen).toEqual([{ projectId: 'study', probes: 'none' }]);
    expect(message).toContain('gcloud auth application-default login');
  });

  test('are not shown when the key is pasted in place of its path', async () => {
    expect((await connect(JSON.stringify(key), '')).message).toContain('must be the path');
  });
});
