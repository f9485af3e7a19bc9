import { loadDriver } from '../load-driver.ts';
import type { BigQuerySettings } from './settings.ts';

/** As much of `@google-cloud/bigquery` as Warren calls. */
export interface BigQueryClient {
  readonly authClient: { getClient(): Promise<unknown> };
  dataset(id: string, options: { projectId: string }): Dataset;
  createQueryJob(options: object): Promise<[Job]>;
}

interface Dataset {
  getTables(): Promise<[{ readonly id: string; readonly metadata: { type?: string } }[]]>;
  table(id: string): { getMetadata(): Promise<[TableMetadata]> };
}

export interface Job {
  /** The rows, and what to ask for next while the job runs or has more. */
  getQueryResults(options: object): Promise<[{ f: { v: unknown }[] }[], object | null]>;
  cancel(): Promise<unknown>;
}

export interface TableMetadata {
  readonly description?: string;
  readonly schema?: { readonly fields?: readonly Field[] };
  readonly tableConstraints?: {
    readonly primaryKey?: { readonly columns: readonly string[] };
    readonly foreignKeys?: readonly {
      readonly referencedTable: { projectId: string; datasetId: string; tableId: string };
      readonly columnReferences: readonly { referencingColumn: string; referencedColumn: string }[];
    }[];
  };
}

interface Field {
  readonly name: string;
  readonly type: string;
  readonly mode?: string;
  readonly description?: string;
}

export function bigQueryClient({ project, credentials }: BigQuerySettings): BigQueryClient {
  // Without this, the search for default credentials probes the metadata address on any machine.
  process.env.METADATA_SERVER_DETECTION ??= 'none';
  const { BigQuery } = loadDriver<{ BigQuery: new (options: object) => BigQueryClient }>({
    name: '@google-cloud/bigquery',
    version: '8',
    source: 'BigQuery',
  });
  return new BigQuery({ projectId: project, credentials });
}
