import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createConnection } from 'mysql2/promise';
import { Client } from 'pg';
import { needProgram } from './needs.ts';
import { reservePort } from './ports.ts';

// Real servers on loopback, each in a folder of its own, with the database `clinic`.

export const PASSWORD = 'p@ss#w0rd/ü';
const LOGIN = `reader:${encodeURIComponent(PASSWORD)}`;
/** PostgreSQL refuses to run as root. */
const ACCOUNT = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export const needPostgresql = () => needProgram('initdb') && needProgram('openssl');
export const needMariadb = () => needProgram('mariadb-install-db') && needProgram('openssl');

export async function startPostgresql({ hasTls = true } = {}) {
  const { folder, run } = certifiedFolder();
  const port = await reservePort();
  writeFileSync(join(folder, 'password'), PASSWORD);
  run('initdb -D data -U reader --pwfile password -A scram-sha-256 -E UTF8 --locale C --no-sync');
  const options = `-D data -p ${port} -h 127.0.0.1 -k ${folder} -F -c timezone=UTC`;
  const tls = `-l -c ssl_cert_file=${folder}/server.pem -c ssl_key_file=${folder}/server.key`;
  const login = { host: '127.0.0.1', port, user: 'reader', password: PASSWORD };
  const query = async (sql: string, database = 'clinic') => {
    const client = new Client({ ...login, database }).on('error', () => {});
    try {
      await client.connect();
      return [await client.query(sql)].flat().at(-1)?.rows;
    } finally {
      await client.end();
    }
  };
  const server = await serve(folder, `postgres ${options}${hasTls ? ` ${tls}` : ''}`, {
    isUp: () => query('select 1', 'postgres'),
    // SIGKILL would leave its children running. This ends them all at once.
    fatalSignal: 'SIGQUIT',
  });
  await query('create database clinic', 'postgres');
  const connect = async () => {
    const client = new Client({ ...login, database: 'clinic' }).on('error', () => {});
    await client.connect();
    return client;
  };
  return { ...server, port, query, connect, url: `postgresql://${LOGIN}@127.0.0.1:${port}/clinic` };
}

export async function startMariadb({ hasTls = true, options = '' } = {}) {
  const { folder, run } = certifiedFolder();
  const port = await reservePort();
  // A server that starts removes every temporary table in its `tmpdir`, also another server's.
  const shared = `--no-defaults --datadir=${folder}/data --tmpdir=${folder} --innodb-log-file-size=16M`;
  run(`mariadb-install-db ${shared} --skip-test-db --auth-root-authentication-method=normal`);
  const socketPath = join(folder, 'socket');
  const tls = hasTls ? `--ssl-cert=${folder}/server.pem --ssl-key=${folder}/server.key` : '';
  const query = async (sql: string, database = 'clinic') => {
    const client = await createConnection({
      socketPath,
      user: 'root',
      database,
      multipleStatements: true,
    });
    return (await client.query(sql).finally(() => client.destroy()))[0];
  };
  const command = `mariadbd ${shared} --port=${port} --bind-address=127.0.0.1 --socket=${socketPath}
    --skip-name-resolve --innodb-flush-log-at-trx-commit=0 ${tls} ${options}`;
  const server = await serve(folder, command, {
    isUp: () => query('select 1', 'mysql'),
    fatalSignal: 'SIGKILL',
  });
  await query(
    `create database clinic character set utf8mb4;
    create user reader@'127.0.0.1' identified by '${PASSWORD}';
    grant all on clinic.* to reader@'127.0.0.1'`,
    'mysql',
  );
  const connect = () => createConnection({ socketPath, user: 'root' });
  return { ...server, port, query, connect, url: `mariadb://${LOGIN}@127.0.0.1:${port}/clinic` };
}

/** A folder with a private authority and its certificate for 127.0.0.1 alone. */
export function certifiedFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'server-'));
  if (ACCOUNT.uid) chownSync(folder, ACCOUNT.uid, ACCOUNT.gid);
  const run = (command: string) => {
    const [program = '', ...args] = command.split(/\s+/);
    execFileSync(program, args, { cwd: folder, stdio: 'pipe', ...ACCOUNT });
  };
  const request = 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2';
  run(`${request} -subj /CN=authority -keyout ca.key -out ca.pem`);
  run(`${request} -subj /CN=server -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key
    -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE`);
  return { folder, run };
}

async function serve(
  folder: string,
  command: string,
  { isUp, fatalSignal }: { isUp: () => Promise<unknown>; fatalSignal: NodeJS.Signals },
) {
  const [program = '', ...args] = command.trim().split(/\s+/);
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  let child: ChildProcess;
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const start = async () => {
    child = spawn(program, args, { cwd: folder, env, stdio: 'ignore', ...ACCOUNT });
    while (!(await isUp().catch(() => false))) {
      if (!isRunning()) throw new Error(`${program} did not start in ${folder}.`);
      await setTimeout(50);
    }
  };
  const kill = async () => {
    if (isRunning() && child.kill(fatalSignal)) await once(child, 'exit');
  };
  const stop = async () => {
    await kill();
    rmSync(folder, { recursive: true, force: true });
  };
  await start();
  return { folder, start, kill, stop, caFile: join(folder, 'ca.pem') };
}
