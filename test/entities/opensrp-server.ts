import http from 'node:http';
import https from 'node:https';
import { listen } from '../listen.ts';

/**
 * Pages as OpenSRP serves them, on loopback. `entities` has the texts by path, and may be changed.
 * `interfere` may answer a request itself, and then returns true.
 */
export async function startOpenSrp(entities, { interfere = (..._) => false, tls } = {}) {
  const requests = [];
  const answer = (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const path = url.pathname.replace('/opensrp/rest/', '');
    const since = Number(url.searchParams.get('serverVersion'));
    const limit = Number(url.searchParams.get('limit') ?? url.searchParams.get('pageSize'));
    requests.push({ path, since, limit, url, headers: request.headers });
    const isEvent = path === 'event/getAll';
    const all = entities[url.searchParams.has('is_jurisdiction') ? 'jurisdictions' : path];
    if (!all) return response.writeHead(404).end();
    const from = isEvent && since > 0 ? since + 1 : since;
    const page = all
      .map((text) => ({ text, version: JSON.parse(text).serverVersion ?? 0 }))
      .filter(({ version }) => version >= from)
      .sort((a, b) => a.version - b.version)
      .slice(0, limit)
      .map(({ text }) => text);
    const body = isEvent
      ? `{"clients":[{"_id":"no event"}],"events":[${page}],"no_of_events":${page.length}}`
      : `[${page.join(', ')}]`;
    if (!interfere(response, { body, number: requests.length, request, since })) response.end(body);
  };
  const port = await listen(tls ? https.createServer(tls, answer) : http.createServer(answer));
  return { requests, url: `http${tls ? 's' : ''}://127.0.0.1:${port}/opensrp` };
}
