import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { backslashedName } from '../dialects/quote.ts';
import type { Engine, TableSchema } from '../engine.ts';
import { loginFailure, type Sentences } from '../sql/failures.ts';
import { Session } from '../sql/session.ts';
import { sqlEngine } from '../sql/sql-engine.ts';
import { schemaOf, select, textOf } from './catalog.ts';
import { type BigQueryClient, bigQueryClient } from './client.ts';
import { bigQueryJobs } from './jobs.ts';
import { type BigQuerySettings, bigQuerySettings } from './settings.ts';

const HOST = 'bigquery.googleapis.com';

export async function openBigQuery(values: ScanValues): Promise<Engine> {
  const settings = bigQuerySettings(values);
  return bigQueryEngine(bigQueryClient(settings), settings);
}

/** Tables are listed and described through the API, which unlike a query costs nothing. */
export async function bigQueryEngine(
  client: BigQueryClient,
  settings: BigQuerySettings,
): Promise<Engine> {
  const { datasetProject, credentials } = settings;
  const dataset = client.dataset(settings.dataset, { projectId: datasetProject });
  // Without credentials, the client would send its request all the same.
  const listing = client.authClient.getClient().then(() => dataset.getTables());
  const [found] = await listing.catch((error) => {
    const connection = { host: HOST, address: HOST, password: credentials?.private_key ?? '' };
    throw loginFailure(error, connection, loginSentences(settings));
  });
  const jobs = bigQueryJobs(client, settings);
  return sqlEngine(new Session(jobs), {
    tables: async () =>
      found.map(({ id, metadata }) => ({
        name: id,
        sql: [datasetProject, settings.dataset, id].map(backslashedName).join('.'),
        isView: metadata.type?.includes('VIEW') ?? false,
      })),
    async describe({ name }): Promise<TableSchema> {
      const [metadata] = await dataset
        .table(name)
        .getMetadata()
        .catch((error) => Promise.reject(jobs.explain(error)));
      return schemaOf(metadata, settings);
    },
    textOf,
    select,
    count: 'count(*)',
  });
}

function loginSentences({ dataset, datasetProject, credentials }: BigQuerySettings): Sentences {
  const logIn = 'Run "gcloud auth application-default login", or name a key file in PASSWORD.';
  return [
    [/Could not load the default credentials/, `There are no default credentials. ${logIn}`],
    [
      /^401|invalid_grant|invalid_client|DECODER/,
      credentials
        ? `Google refused the key of ${credentials.client_email}. Check the key file.`
        : `Google refused the default credentials. ${logIn}`,
    ],
    [
      /Not found: Dataset/,
      `The project ${datasetProject} has no dataset ${dataset}. Check DATABASE_NAME, and its case.`,
    ],
    [
      /Not found: Project|Invalid project ID/,
      `There is no project ${datasetProject}. Check SERVER_LOCATION.`,
    ],
    [/ENOTFOUND|EAI_AGAIN/, 'Google cannot be reached. Check the network, and any proxy.'],
    [/accessDenied/, `The user may not list ${datasetProject}.${dataset}, or it is not there.`],
  ];
}
