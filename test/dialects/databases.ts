import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe } from 'vitest';
import {
  needMariadb,
  needPostgresql,
  PASSWORD,
  startMariadb,
  startPostgresql,
} from '../database-servers.ts';
import { suiteServer } from '../suite-server.ts';

const run = promisify(execFile);
const OUTPUT = { maxBuffer: 2 ** 26 };

/** Defines a suite once for PostgreSQL and once for MariaDB, each with a server of its own. */
export function describeDatabases(define: (database, name: 'PostgreSQL' | 'MariaDB') => void) {
  describe.skipIf(!needPostgresql())('PostgreSQL', () =>
    define(suiteServer(postgresqlDatabase), 'PostgreSQL'),
  );
  describe.skipIf(!needMariadb())('MariaDB', () => define(suiteServer(mariadbDatabase), 'MariaDB'));
}

export function psql({ port }, path, database = 'clinic') {
  const login = ['-h', '127.0.0.1', '-p', `${port}`, '-U', 'reader', '-d', database];
  const env = { ...process.env, PGPASSWORD: PASSWORD };
  return run('psql', ['-X', '-q', ...login, '-f', path], { env, ...OUTPUT });
}

/** Its default collation sorts as a dictionary does, not by bytes. */
async function postgresqlDatabase() {
  const server = await startPostgresql({ hasTls: false });
  await server.query(
    "create database cdm template template0 locale_provider icu icu_locale 'en-US'",
  );
  const query = (sql) => server.query(sql, 'cdm');
  return {
    dialect: 'postgresql',
    stop: server.stop,
    run: query,
    url: server.url.replace(/clinic$/, 'cdm'),
    renew: () => query('drop schema public cascade; create schema public'),
    runScript: (path) => psql(server, path, 'cdm'),
    async rows(table, columns) {
      const list = columns.map((name, at) => `"${name}"::text as c${at}`);
      return (await query(`select ${list} from "${table}"`)).map(Object.values);
    },
  };
}

/** Its default collation ignores letter case, accents and spaces at the end. */
async function mariadbDatabase() {
  const server = await startMariadb({ hasTls: false });
  const login = ['-h', '127.0.0.1', '-P', `${server.port}`, '-u', 'reader', `-p${PASSWORD}`];
  return {
    dialect: 'mysql',
    stop: server.stop,
    run: server.query,
    url: server.url,
    renew: () =>
      server.query('drop database clinic; create database clinic character set utf8mb4', 'mysql'),
    runScript(path) {
      const client = run('mariadb', ['--no-defaults', ...login, 'clinic'], OUTPUT);
      client.child.stdin.on('error', () => {}).end(readFileSync(path));
      return client;
    },
    async rows(table, columns) {
      const list = columns.map((name, at) => `cast(\`${name}\` as char) as c${at}`);
      return (await server.query(`select ${list.join() || 1} from \`${table}\``)).map(
        Object.values,
      );
    },
  };
}
