import { join } from 'node:path';
import { scanInput } from '../inputs/scan-inputs.ts';
import { execute, type LoadServer, mariadbForLoads, postgresqlForLoads } from '../load-servers.ts';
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
  const server = await postgresqlForLoads();
  try {
    await storeClaims(server, options);
    execute(server.client('vacuum analyze', 'checkpoint'));

    const floor: Contender = {
      name: '`COPY … TO STDOUT` by psql',
      command: server.client('copy claims to stdout'),
    };
    const trials: Trial[] = [
      { ...scan('Scan', server, -1, options), against: [[floor, 2.5]] },
      { ...scan('Scan of a sample of 100,000', server, 100_000, options), against: [[floor, 0.6]] },
    ];
    return timeTrials(trials, options.runs);
  } finally {
    await server.stop();
  }
}

async function timeMariadb(options: BenchOptions): Promise<Row[]> {
  const server = await mariadbForLoads();
  try {
    await storeClaims(server, options);
    execute(server.client('analyze table claims'));

    const floor: Contender = {
      name: 'a dump by `mariadb`',
      command: server.client('select * from claims'),
    };
    const trial = scan('Scan', server, -1, options);
    return timeTrials([{ ...trial, against: [[floor, 2.5]] }], options.runs);
  } finally {
    await server.stop();
  }
}

async function storeClaims(server: LoadServer, options: BenchOptions): Promise<void> {
  const file = join((await scanInput('claims', options)).folder, 'claims.csv');
  execute(server.client(claimsTable(server.datetime), server.fill('claims', file)));
}

function claimsTable(timestamp: string): string {
  return `create table claims (
    claim_id varchar(13), patient_id varchar(9), sex char(1), provider_id bigint,
    service_date date, submitted_at ${timestamp}, claim_type varchar(20),
    place_of_service varchar(2), diagnosis_code varchar(8), diagnosis_description varchar(200),
    procedure_code varchar(5), drug_code varchar(11), quantity integer, amount decimal(10, 2),
    payer varchar(20), status varchar(10))`;
}

function scan(feature: string, server: LoadServer, rows: number, { folder }: BenchOptions): Trial {
  const args = ['scan', server.source, '--rows-per-table', String(rows)];
  return {
    feature,
    input: `Claims in ${server.name}`,
    warren: warrenCommand(args, join(folder, 'database.xlsx')),
    target: { peakBytes: PEAK_BYTES },
  };
}
