import { execFileSync } from 'node:child_process';
import dns from 'node:dns';
import { readFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { listen } from '../../listen.ts';
import { scratchFolder } from '../../scratch-folder.ts';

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
