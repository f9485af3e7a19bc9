import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { startMariadb, startPostgresql } from '../../test/database-servers.ts';
import { writeClaims } from '../inputs/claims.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import type { BenchOptions, Suite } from '../suite.ts';
import { type Contender, warrenCommand } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';

const PEAK_BYTES = 1e9;

export const databaseSuites: Suite[] = [
  { name: 'postgresql', run: timePostgresql },
  { name: 'mariadb', run: timeMariadb },
];

async function timePostgresql(options: BenchOptions): Promise<Row[]> {
  const file = quoteLiteral(await claimsFile(options));
  const server = await startPostgresql();
  try {
    await server.query(claimsTable('timestamp'));
    const load = `\\copy claims from ${file} csv header`;
    execFileSync('psql', [server.url, '-c', load, '-c', 'vacuum analyze', '-c', 'checkpoint']);
    const floor: Contender = {
      name: '`COPY … TO STDOUT` by psql',
      command: ['psql', server.url, '-c', 'copy claims to stdout'],
    };
    const trials: Trial[] = [
      { ...scan('Scan', 'PostgreSQL', server.url, -1, options), against: [[floor, 2.5]] },
      {
        ...scan('Scan of a sample of 100,000', 'PostgreSQL', server.url, 100_000, options),
        against: [[floor, 0.6]],
      },
    ];
    return timeTrials(trials, options.runs);
  } finally {
    await server.stop();
  }
}

async function timeMariadb(options: BenchOptions): Promise<Row[]> {
  const file = quoteLiteral(await claimsFile(options));
  const server = await startMariadb({ options: '--innodb-buffer-pool-size=1G' });
  try {
    await server.query(claimsTable('datetime'));
    const client = [
      '--no-defaults',
      `--socket=${join(server.folder, 'socket')}`,
      '-uroot',
      'clinic',
    ];
    const load = `load data local infile ${file} into table claims
      fields terminated by ',' optionally enclosed by '"' ignore 1 lines; analyze table claims`;
    execFileSync('mariadb', [...client, '--local-infile', '-e', load]);
    const floor: Contender = {
      name: 'a dump by `mariadb`',
      command: ['mariadb', ...client, '--batch', '--quick', '-e', 'select * from claims'],
    };
    const trial = scan('Scan', 'MariaDB', server.url, -1, options);
    return timeTrials([{ ...trial, against: [[floor, 2.5]] }], options.runs);
  } finally {
    await server.stop();
  }
}

async function claimsFile(options: BenchOptions): Promise<string> {
  const folder = join(options.folder, 'claims');
  await prepareInput(folder, writeClaims);
  return join(folder, 'claims.csv');
}

function claimsTable(timestamp: string): string {
  return `create table claims (
    claim_id varchar(13), patient_id varchar(9), sex char(1), provider_id bigint,
    service_date date, submitted_at ${timestamp}, claim_type varchar(20),
    place_of_service varchar(2), diagnosis_code varchar(8), diagnosis_description varchar(200),
    procedure_code varchar(5), drug_code varchar(11), quantity integer, amount decimal(10, 2),
    payer varchar(20), status varchar(10))`;
}

function scan(
  feature: string,
  server: string,
  url: string,
  rows: number,
  { folder }: BenchOptions,
): Trial {
  const args = ['scan', url, '--rows-per-table', String(rows)];
  return {
    feature,
    input: `Claims in ${server}`,
    warren: warrenCommand(args, join(folder, 'database.xlsx')),
    target: { peakBytes: PEAK_BYTES },
  };
}
