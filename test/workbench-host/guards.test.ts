import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import express from 'express';
import { describe, expect, test } from 'vitest';
import { redirectOnce } from '../../host/server/guards.ts';
import { listen } from '../listen.ts';
import { suiteFolder } from '../scratch-folder.ts';
import { startWorkbench } from '../start-workbench.ts';
import { suiteServer } from '../suite-server.ts';

const LIST_FOLDER = `api/files.list?input=${encodeURIComponent('{"path":"."}')}`;

const folder = suiteFolder({ 'private.csv': 'a\n1\n' });

// `fetch` would not send a `Host` header of our choosing.
async function request(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the workbench server', () => {
  const server = suiteServer(() => startWorkbench(folder));

  test('answers its own page, on the loopback address', async () => {
    const url = new URL(server.url);
    const { status, body } = await request(url + LIST_FOLDER, { Origin: url.origin });
    expect(url.hostname).toBe('127.0.0.1');
    expect(status).toBe(200);
    expect(body).toContain('private.csv');
  });

  test('refuses a request without the token, or with that of another launch', async () => {
    const launch = await startWorkbench(folder);
    await launch.stop();
    const [url, other] = [new URL(server.url), new URL(launch.url)];
    const paths = [
      '/',
      '/assets/',
      `/${LIST_FOLDER}`,
      other.pathname,
      other.pathname + LIST_FOLDER,
    ];
    for (const path of paths) {
      const { status, body } = await request(url.origin + path);
      expect(status, path).toBe(403);
      expect(body).not.toContain('private.csv');
    }
  });

  test('refuses a request from another origin, though it has the token', async () => {
    const url = new URL(server.url);
    for (const Origin of ['https://example.org', 'http://127.0.0.1:1', 'null']) {
      expect((await request(url + LIST_FOLDER, { Origin })).status, Origin).toBe(403);
    }
  });

  test('refuses a request meant for another host name, though it has the token', async () => {
    const url = new URL(server.url);
    const { status } = await request(url + LIST_FOLDER, { Host: `example.org:${url.port}` });
    expect(status).toBe(403);
  });

  test('lets its page run only its own scripts, reach no other server and be framed by none', async () => {
    const { headers } = await request(server.url);
    const directives = headers['content-security-policy'].split(';');
    expect(directives).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "connect-src 'self'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(directives.join()).not.toContain('unsafe');
    expect(headers['referrer-policy']).toBe('no-referrer');
  });

  test('gives away its token through the launch address once, and only for the right ticket', async () => {
    const app = express().get('/:ticket', redirectOnce('ticket', '/token/'));
    const origin = `http://127.0.0.1:${await listen(createServer(app))}`;

    expect((await request(`${origin}/guess`)).status).toBe(403);
    expect((await request(`${origin}/ticket`)).headers.location).toBe('/token/');
    expect((await request(`${origin}/ticket`)).status).toBe(403);
  });
});
