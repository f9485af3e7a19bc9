import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { quoteLiteral } from '../engines/dialects/quote.ts';
import { startMariadb, startPostgresql } from '../test/database-servers.ts';
import type { Contender } from './time-processes.ts';

/** A running server with two schemas: the login's own for the source, and `cdm` for the target. */
export interface LoadServer {
  readonly name: string;
  readonly source: string;
  readonly target: string;
  /** The server's own client, with these statements. */
  client(...statements: string[]): Contender['command'];
  /** The statement that reads a CSV file into a table. */
  fill(table: string, file: string): string;
  readonly datetime: string;
  emptyTarget(): void;
  stop(): Promise<void>;
}

export function execute([program, ...args]: Contender['command']): void {
  execFileSync(program, args, { stdio: 'pipe' });
}

export function psqlCommand(url: string, statements: readonly string[]): Contender['command'] {
  return ['psql', url, '-v', 'ON_ERROR_STOP=1', ...statements.flatMap((each) => ['-c', each])];
}

export async function postgresqlForLoads(): Promise<LoadServer> {
  const { url, stop } = await startPostgresql({ hasTls: false });
  const client: LoadServer['client'] = (...statements) => psqlCommand(url, statements);
  return {
    name: 'PostgreSQL',
    source: url,
    target: `${url}?schema=cdm`,
    client,
    fill: (table, file) => `\\copy ${table} from ${quoteLiteral(file)} csv header`,
    datetime: 'timestamp',
    emptyTarget: () =>
      execute(client('drop schema if exists cdm cascade', 'create schema cdm', 'checkpoint')),
    stop,
  };
}

export async function mariadbForLoads(): Promise<LoadServer> {
  const options = '--innodb-buffer-pool-size=1G';
  const { url, folder, stop } = await startMariadb({ hasTls: false, options });
  const login = ['--no-defaults', `--socket=${join(folder, 'socket')}`, '-uroot', 'clinic'];
  const client: LoadServer['client'] = (...statements) => [
    'mariadb',
    ...login,
    '--local-infile',
    '--batch',
    '--quick',
    '-e',
    statements.join(';'),
  ];
  execute(client("grant all on cdm.* to reader@'127.0.0.1'"));
  return {
    name: 'MariaDB',
    source: url,
    target: url.replace(/clinic$/, 'cdm'),
    client,
    fill: (table, file) => `load data local infile ${quoteLiteral(file)} into table ${table}
      fields terminated by ',' optionally enclosed by '"' ignore 1 lines`,
    datetime: 'datetime',
    emptyTarget: () => execute(client('drop database if exists cdm', 'create database cdm')),
    stop,
  };
}
