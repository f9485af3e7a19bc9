import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import { SCAN_SETTINGS, type ScanValues } from '../../spec/scan/catalogue.ts';

export interface BigQuerySettings {
  /** Runs the queries, and pays for them. */
  readonly project: string;
  readonly datasetProject: string;
  readonly dataset: string;
  readonly maxGigabytes: number;
  /** Undefined for application default credentials. */
  readonly credentials?: z.infer<typeof KEY>;
}

const KEY = z.object({ client_email: z.string(), private_key: z.string() });
const LOCATION = /^(?:bigquery:\/\/)?([\w.:-]+)(?:\/([\w.:-]*))?\/?$/i;

export function bigQuerySettings(values: ScanValues): BigQuerySettings {
  const [, project, inUrl] = LOCATION.exec(values.SERVER_LOCATION?.trim() ?? '') ?? [];
  if (!project) {
    throw new UsageFailure(
      "Write SERVER_LOCATION as the project's id, or bigquery://project/dataset.",
    );
  }
  const named = values.DATABASE_NAME?.trim() || inUrl || '';
  const [, datasetProject = project, dataset] = /^(?:([\w.:-]+)[.:])?(\w+)$/.exec(named) ?? [];
  if (!dataset) throw new UsageFailure('Name the dataset in DATABASE_NAME.');
  const maxGigabytes = Number(
    values.BIGQUERY_MAX_GB?.trim() || SCAN_SETTINGS.BIGQUERY_MAX_GB.default,
  );
  if (!(maxGigabytes > 0 && maxGigabytes <= 1e9)) {
    throw new UsageFailure('BIGQUERY_MAX_GB must be a number of gigabytes above 0.');
  }
  const credentials = values.PASSWORD ? readKey(values.PASSWORD) : undefined;
  return { project, datasetProject, dataset, maxGigabytes, credentials };
}

/** Neither the path nor the parser's words are shown: either may be the key itself. */
function readKey(path: string): z.infer<typeof KEY> {
  try {
    return KEY.parse(JSON.parse(readFileSync(path, 'utf8').trim()));
  } catch {
    throw new Failure(
      "PASSWORD must be the path of a service account's JSON key file, and no such file is there. " +
        'Leave it empty to use application default credentials.',
    );
  }
}
