import { DENIED, GONE, queryFailure, type Sentences } from '../sql/failures.ts';
import type { Batches, Link, Server } from '../sql/session.ts';
import type { BigQueryClient, Job } from './client.ts';
import type { BigQuerySettings } from './settings.ts';

/** BigQuery also ends a page at about 10 MB. */
const PAGE_ROWS = 50_000;

export function bigQueryJobs(client: BigQueryClient, settings: BigQuerySettings): Server {
  const { maxGigabytes, project } = settings;
  const sentences: Sentences = [
    [
      /bytesBilledLimitExceeded|limit for bytes billed/,
      `Reading it would bill more than ${maxGigabytes} GB, whatever the size of the sample. ` +
        'Raise BIGQUERY_MAX_GB, or scan a view of a part of it.',
    ],
    [/without a filter over column/, 'It demands a partition filter. Scan a view that has one.'],
    [/responseTooLarge/, 'Its rows are more than BigQuery sends at once. Lower ROWS_PER_TABLE.'],
    [/bigquery\.jobs\.create/, `The user may not run queries in the project ${project}.`],
    [/accessDenied/, DENIED],
    [/^404/, GONE],
  ];
  const maximumBytesBilled = String(Math.ceil(maxGigabytes * 1e9));
  return {
    connect: async () => jobLink(client, maximumBytesBilled),
    explain: (error) => queryFailure(error, sentences, /^(\d{3}) /),
  };
}

function jobLink(client: BigQueryClient, maximumBytesBilled: string): Link {
  let started: Promise<[Job]> | undefined;
  return {
    async *read(query): Batches {
      started = client.createQueryJob({ query, maximumBytesBilled });
      const [job] = await started;
      let next: object | null = { skipParsing: true, autoPaginate: false, maxResults: PAGE_ROWS };
      while (next) {
        const [rows, following]: Awaited<ReturnType<Job['getQueryResults']>> =
          await job.getQueryResults(next);
        yield rows.map((row) => row.f.map((cell) => cell.v));
        next = following;
      }
    },
    cancel: async () => (await started)?.[0].cancel(),
  };
}
