import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { fetchPage, PATIENCE } from '../../engines/http/fetch-page.ts';
import { httpServer } from '../../engines/http/server.ts';
import { placesOf } from '../../host/run/places.ts';
import { certifiedFolder } from '../database-servers.ts';
import { needProgram } from '../needs.ts';
import { projectOf } from '../spec-text.ts';
import { startOpenSrp } from './opensrp-server.ts';

const TASKS = {
  'task/getAll': [1, 2, 3].map((serverVersion, id) => JSON.stringify({ id, serverVersion })),
};

afterEach(() => vi.unstubAllEnvs());

describe('a page', () => {
  const patience = { ...PATIENCE, waitsMs: [1, 1] };
  const fetched = async (url, { values = {}, list, ...own } = {}) => {
    const { source } = await placesOf({ source: url, read: values });
    const server = httpServer(source);
    const page = new URL('rest/task/getAll?serverVersion=0&limit=9', server.base);
    return fetchPage({ server, url: page, list, patience: { ...patience, ...own } });
  };

  const MISHAPS = {
    'a status 503': [(response) => response.writeHead(503).end(), /status 503/],
    'a reset': [(response) => response.socket.resetAndDestroy(), /ECONNRESET/],
    'a body that breaks off': [
      (response, body) => {
        response.writeHead(200, { 'content-length': body.length });
        response.write(body.slice(0, 30), () => response.socket.destroy());
      },
      /broke/,
    ],
    'half of the JSON': [(response, body) => response.end(body.slice(0, 30)), /cut short/],
    'an empty body': [(response) => response.end(), /is empty/],
    'a login page': [(response) => response.end('<html>Ann</html>'), /is not JSON/],
    'a stall': [() => {}, /takes too long/, { silenceMs: 30 }],
    'a stall in the body': [(response) => response.write('[{'), /too long/, { silenceMs: 30 }],
    'a trickle': [(response) => response.write('['), /too long/, { pageMs: 30 }],
  };

  test.for(Object.keys(MISHAPS))('is given up after %s, three times over', async (name) => {
    const [mishap, message, own] = MISHAPS[name];
    const interfere = (response, { body }) => [mishap(response, body)];
    const { url } = await startOpenSrp(TASKS, { interfere });
    const failure = await fetched(url, own).catch((error) => error.message);
    expect(failure).toMatch(message);
    expect(failure).toMatch(/task\/getAll failed 3 times.*the next run asks again/);
  });

  test.for(Object.keys(MISHAPS))('is asked for again after %s', async (name) => {
    const [mishap, , own] = MISHAPS[name];
    const interfere = (response, { body, number }) => number === 1 && [mishap(response, body)];
    const { url } = await startOpenSrp(TASKS, { interfere });
    // On a busy machine a sound answer can miss a short limit too.
    const waitsMs = Array(1000).fill(1);
    expect(await fetched(url, { ...own, waitsMs })).toEqual(TASKS['task/getAll']);
  });

  test('may be gzipped', async () => {
    const interfere = (response, { body }) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(body.padEnd(5000)));
    const { url } = await startOpenSrp(TASKS, { interfere });
    expect(await fetched(url)).toHaveLength(3);
  });

  test('without its array is no empty page', async () => {
    const interfere = (response) => response.end('{"msg":"Error occurred"}');
    const { url } = await startOpenSrp(TASKS, { interfere });
    await expect(fetched(url)).rejects.toThrow(/is no array/);
    await expect(fetched(url, { list: 'events' })).rejects.toThrow(/has no array "events"/);
  });

  test('is asked for with the login from the environment, which no message shows', async () => {
    const interfere = (response, { number }) => number > 2 && response.writeHead(401).end();
    const { url, requests } = await startOpenSrp(TASKS, { interfere });
    const asAnn = url.replace('//', '//ann@');
    vi.stubEnv('WARREN_PASSWORD', '');
    await expect(fetched(asAnn)).rejects.toThrow(/Set the password in WARREN_SOURCE_PASSWORD/);
    vi.stubEnv('WARREN_SOURCE_PASSWORD', 'sécret');
    vi.stubEnv('WARREN_SOURCE_TOKEN', 'abc.def');
    await fetched(asAnn);
    await fetched(url);
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([
      'Basic YW5uOnPDqWNyZXQ=',
      'Bearer abc.def',
    ]);
    const failure = await fetched(url.replace('//', '//ann:typed@')).catch((it) => it.message);
    expect(failure).toMatch(/status 401/);
    expect(failure).not.toMatch(/typed|cret|abc/);
    await expect(fetched(`${url}?key=typed`)).rejects.toThrow(/The URL is not shown/);
  });

  test('is followed to another place only below the URL', async () => {
    const other = await startOpenSrp(TASKS);
    const places = ['?serverVersion=2&limit=9', undefined, `${other.url}/rest/task/getAll`, '/x'];
    const interfere = (response, { number }) =>
      places[number - 1] && response.writeHead(302, { location: places[number - 1] }).end();
    const { url, requests } = await startOpenSrp(TASKS, { interfere });
    expect(await fetched(url)).toHaveLength(2);
    await expect(fetched(url)).rejects.toThrow(/leads outside/);
    await expect(fetched(url)).rejects.toThrow(/leads outside/);
    expect([requests.length, other.requests.length]).toEqual([4, 0]);
  });

  test.skipIf(!needProgram('openssl'))('comes over TLS only from a trusted server', async () => {
    const { folder } = certifiedFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [key, cert] = ['key', 'pem'].map((it) => readFileSync(join(folder, `server.${it}`)));
    const { url, requests } = await startOpenSrp(TASKS, { tls: { key, cert } });
    for (const values of [{}, { ALLOW_UNENCRYPTED: 'yes' }]) {
      await expect(fetched(url, { values })).rejects.toThrow(/not signed by an authority/);
    }
    expect(requests).toEqual([]);
    expect(await fetched(url, { values: { TLS_CA_FILE: join(folder, 'ca.pem') } })).toHaveLength(3);
  });
});

// Neither of these opens a connection.

test('plain HTTP beyond loopback must be allowed', () => {
  const values = { SERVER_LOCATION: 'http://opensrp.invalid/opensrp' };
  expect(() => httpServer(values)).toThrow(/Use https/);
  expect(httpServer({ ...values, ALLOW_UNENCRYPTED: 'yes' }).base.href).toBe(
    'http://opensrp.invalid/opensrp/',
  );
});

test.for([
  'https://a.invalid/x',
  '//a.invalid/x',
  '../x',
  'a/%2e%2e/x',
  '\\\\a.invalid',
  'a/..;/x',
])('a spec cannot name the endpoint %s', (endpoint) => {
  const source = [{ name: 'task', json: { endpoint } }];
  expect(() => projectOf({ source })).toThrow(/a path below the URL of the run/);
});
