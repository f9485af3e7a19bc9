import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { fetchPage, PATIENCE } from '../../engines/http/fetch-page.ts';
import { poll } from '../../engines/http/poll.ts';
import { httpServer } from '../../engines/http/server.ts';
import { placesOf } from '../../host/run/places.ts';
import { JSON_DEFAULTS } from '../../spec/entities/json-source.ts';
import { certifiedFolder } from '../database-servers.ts';
import { needProgram } from '../needs.ts';
import { projectOf } from '../spec-text.ts';
import { startOpenSrp } from './opensrp-server.ts';

const entitiesOf = (versions) =>
  versions.map((serverVersion, id) => JSON.stringify({ id, serverVersion }));
const TASKS = { 'task/getAll': entitiesOf([1, 2, 3]) };

afterEach(() => vi.unstubAllEnvs());

describe('paging', () => {
  /** Entities of one version come in another order each time. */
  async function polled(versions, { limit, from = 0, isAfter = false, cap = 1e9 }) {
    const texts = entitiesOf(versions);
    let requests = 0;
    const ask = async (since, asked) => {
      if (++requests > 500) throw new Error('It loops.');
      return (requests % 2 ? texts : texts.toReversed())
        .map((text) => ({ text, ...JSON.parse(text) }))
        .filter(({ serverVersion }) => serverVersion >= since + Number(isAfter && since > 0))
        .sort((a, b) => a.serverVersion - b.serverVersion)
        .slice(0, Math.min(asked, cap))
        .map(({ text }) => text);
    };
    const found = [];
    for await (const page of poll('tasks', { ...JSON_DEFAULTS, limit }, from, ask)) {
      found.push(...page.map((text) => JSON.parse(text)));
    }
    return found;
  }

  test('gives each entity from the watermark on once, whatever the ties and the page', async () => {
    const options = fc.record({
      limit: fc.integer({ min: 1, max: 6 }),
      from: fc.nat(8),
      isAfter: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(8), { maxLength: 40 }), options, async (versions, given) => {
        const found = await polled(versions, given);
        const ids = found.filter((it) => it.serverVersion >= given.from).map(({ id }) => id);
        const wanted = versions.flatMap((version, id) => (version >= given.from ? id : []));
        expect(ids.sort((a, b) => a - b)).toEqual(wanted);
      }),
      { seed: 8, numRuns: 500 },
    );
  });

  test('goes on past short pages, and stops rather than skip what a capped page hides', async () => {
    expect(await polled([1, 2, 2, 3, 4, 5, 6, 7], { limit: 100, cap: 4 })).toHaveLength(8);
    await expect(polled([5, 5, 5, 5, 9], { limit: 2, cap: 3 })).rejects.toThrow(
      'gives at most 3 of tasks at a time',
    );
  });

  test('reads all of an endpoint that neither filters nor orders', async () => {
    const texts = [...entitiesOf([7, 3, 9, 1, 8, 2, 2]), '{"id":"without a version"}'];
    const found = [];
    const ask = async (_, limit) => texts.slice(0, limit);
    for await (const page of poll('teams', { ...JSON_DEFAULTS, limit: 3 }, 5, ask)) {
      found.push(...page);
    }
    expect(found).toEqual(texts);
  });
});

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
    'a stall': [() => {}, /takes too long/, { silenceMs: 300 }],
    'a stall in the body': [(response) => response.write('[{'), /too long/, { silenceMs: 300 }],
    'a trickle': [(response) => response.write('['), /too long/, { pageMs: 300 }],
  };

  test.for(Object.keys(MISHAPS))('is asked for again after %s, and then given up', async (name) => {
    const [mishap, message, own] = MISHAPS[name];
    let failures = 4;
    const interfere = (response, { body }) => failures-- > 0 && [mishap(response, body)];
    const { url } = await startOpenSrp(TASKS, { interfere });
    const failure = await fetched(url, own).catch((error) => error.message);
    expect(failure).toMatch(message);
    expect(failure).toMatch(/task\/getAll failed 3 times.*the next run asks again/);
    expect(await fetched(url, own)).toEqual(TASKS['task/getAll']);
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

  test('WARREN_PASSWORD goes to one login only', async () => {
    vi.stubEnv('WARREN_PASSWORD', 'secret');
    const places = { source: 'https://ann@127.0.0.1:1', out: 'postgresql://bo@127.0.0.1:2/x' };
    await expect(placesOf(places)).rejects.toThrow(/Set WARREN_SOURCE_PASSWORD and/);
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
