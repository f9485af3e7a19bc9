import { execFileSync } from 'node:child_process';
import dns from 'node:dns';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { createServer, Socket } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, onTestFinished, vi } from 'vitest';
import { openEngine } from '../../engines/open-engine.ts';
import { parseSource } from '../../spec/scan/source-types.ts';
import { scratchFolder } from '../scratch-folder.ts';

export const PASSWORD = 'correct-horse-7';

/** Stops any connection or look-up beyond this machine before it starts, and fails the test. */
export function stayOnLoopback() {
  const strays = [];
  const check = (host = 'localhost') => {
    if (host === 'localhost' || host === '127.0.0.1') return;
    strays.push(host);
    throw new Error(`A test tried to reach ${host}.`);
  };
  const { connect } = Socket.prototype;
  const { lookup } = dns;
  beforeEach(() => {
    for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY']) {
      vi.stubEnv(name, undefined);
      vi.stubEnv(name.toLowerCase(), undefined);
    }
    vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
      const [first, second] = args.flat();
      check(typeof first === 'object' ? first.host : second);
      return connect.apply(this, args);
    });
    vi.spyOn(dns, 'lookup').mockImplementation((host, ...rest) => {
      check(host);
      return lookup(host, ...rest);
    });
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    expect(strays).toEqual([]);
  });
}

/** Gives the port. The server and its connections end with the test. */
export async function listen(server) {
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

export async function closedPort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** A certificate for `host` that is its own authority. */
export function certificate(host = 'localhost') {
  const folder = scratchFolder();
  const [keyFile, file] = [join(folder, 'key.pem'), join(folder, 'ca.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'.split(' ');
  const names = ['-subj', `/CN=${host}`, '-addext', `subjectAltName=DNS:${host}`];
  execFileSync('openssl', [...request, ...names, '-keyout', keyFile, '-out', file], {
    stdio: 'ignore',
  });
  return { file, key: readFileSync(keyFile), cert: readFileSync(file) };
}

export async function open(values) {
  const engine = await openEngine(parseSource(values));
  onTestFinished(() => engine.close());
  return engine;
}

export async function readAll(engine, table, request = {}) {
  const { columns } = await engine.describe(table);
  const rows = [];
  for await (const batch of engine.readRows(table, { columns, ...request })) rows.push(...batch);
  return rows;
}

/** The message of a `Failure`, which never holds the password. */
export async function failureOf(work) {
  const error = await work.then(
    () => expect.unreachable('It did not fail.'),
    (thrown) => thrown,
  );
  expect(error.name, error.stack).toMatch(/Failure$/);
  expect(error.message).not.toContain(PASSWORD);
  return error.message;
}

/** A mock's answers: the first whose pattern matches, or no rows. It keeps what it was asked. */
export function script(answers) {
  const asked = [];
  const answer = (sql) => {
    asked.push(sql);
    return answers.find(([pattern]) => pattern.test(sql))?.[1] ?? [];
  };
  return { asked, answer };
}

export const until = (check) => vi.waitFor(check, { timeout: 30_000 });
export const numbered = (length) => Array.from({ length }, (_, index) => [String(index)]);

/** The rows from `start` on of an answer, which may be 'endless'. */
export function page(answer, start, size) {
  return answer === 'endless' ? numbered(size) : answer.slice(start, start + size);
}

/** An HTTP server that answers in JSON. `respond` gives `[status, body]`, or nothing to hang up. */
export function listenForJson(respond) {
  const server = createHttpServer(async (request, response) => {
    const sent = await buffer(request);
    const text = String(request.headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent);
    const reply = await respond(new URL(request.url, 'http://localhost'), JSON.parse(text || '{}'));
    if (!reply) return request.socket.destroy();
    const [status, body] = reply;
    if (typeof body === 'string') return response.writeHead(status).end(body);
    response.writeHead(status, { 'content-type': 'application/json' });
    return response.end(JSON.stringify(body));
  });
  return listen(server);
}

/** Puts `module` in a driver's place, for a protocol that no mock speaks. */
export function standInDriver(name, module) {
  const folder = scratchFolder({
    [`node_modules/${name}/index.js`]: 'module.exports = globalThis.standInDriver;',
  });
  vi.stubGlobal('standInDriver', module);
  vi.stubEnv('WARREN_DRIVERS', folder);
}
