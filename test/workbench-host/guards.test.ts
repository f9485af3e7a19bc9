import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import express from 'express';
import { describe, expect, onTestFinished, test } from 'vitest';
import { redirectOnce } from '../../host/server/guards.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { startWorkbench } from '../start-workbench.ts';
import { warren } from '../warren.ts';

const LIST_FOLDER = `api/files.list?input=${encodeURIComponent('{"path":"."}')}`;

async function workbench() {
  const { url, stop } = await startWorkbench(scratchFolder({ 'private.csv': 'a\n1\n' }));
  onTestFinished(() => stop());
  return new URL(url);
}

// `fetch` would not send a `Host` header of our choosing.
async function request(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the workbench server', () => {
  test('answers its own page, on the loopback address', async () => {
    const url = await workbench();
    const { status, body } = await request(url + LIST_FOLDER, { Origin: url.origin });
    expect(url.hostname).toBe('127.0.0.1');
    expect(status).toBe(200);
    expect(body).toContain('private.csv');
  });

  test('refuses a request without the token, or with that of another launch', async () => {
    const [url, other] = [await workbench(), await workbench()];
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
    const url = await workbench();
    for (const Origin of ['https://example.org', 'http://127.0.0.1:1', 'null']) {
      expect((await request(url + LIST_FOLDER, { Origin })).status, Origin).toBe(403);
    }
  });

  test('refuses a request meant for another host name, though it has the token', async () => {
    const url = await workbench();
    const { status } = await request(url + LIST_FOLDER, { Host: `example.org:${url.port}` });
    expect(status).toBe(403);
  });

  test('lets its page run only its own scripts, reach no other server and be framed by none', async () => {
    const { headers } = await request(await workbench());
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
    const server = express()
      .get('/:ticket', redirectOnce('ticket', '/token/'))
      .listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const origin = `http://127.0.0.1:${server.address().port}`;

    expect((await request(`${origin}/guess`)).status).toBe(403);
    expect((await request(`${origin}/ticket`)).headers.location).toBe('/token/');
    expect((await request(`${origin}/ticket`)).status).toBe(403);
  });
});

describe('warren open', () => {
  test('names a file that does not exist', () => {
    const { status, stderr } = warren(['open', 'missing.yaml', '--no-browser'], {
      cwd: scratchFolder(),
    });
    expect(status).toBe(1);
    expect(stderr).toContain('missing.yaml does not exist');
  });

  test('names a port that is taken', async () => {
    const { port } = await workbench();
    const { status, stderr } = warren(['open', '--port', port, '--no-browser']);
    expect(status).toBe(1);
    expect(stderr).toContain(`Port ${port} cannot be used`);
  });
});
