import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { retry } from 'es-toolkit/function';
import { Failure } from '../../spec/failure.ts';
import { LimitFailure, requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { unreachable } from '../connecting.ts';
import { createDecoder } from '../delimited/create-decoder.ts';
import { errorCode } from '../error-code.ts';
import { EntitySplitter } from '../json/entity-splitter.ts';
import type { HttpServer } from './server.ts';

/** How much one page may take. */
export interface Patience {
  /** Before each further try. */
  readonly waitsMs: readonly number[];
  readonly silenceMs: number;
  readonly pageMs: number;
}

export const PATIENCE: Patience = {
  waitsMs: [500, 2000, 5000],
  silenceMs: 60_000,
  pageMs: 600_000,
};

const MOST_REDIRECTS = 5;
const LONGEST_WAIT_MS = 60_000;

interface PageRequest {
  readonly server: HttpServer;
  readonly url: URL;
  readonly list?: string;
  readonly patience: Patience;
}

/** A failure that may pass. */
class Mishap extends Error {
  waitMs = 0;
}

/** The texts of a page's entities: all of them, or a failure. */
export async function fetchPage(request: PageRequest): Promise<string[]> {
  const { server, url } = request;
  const { waitsMs } = request.patience;
  const delay = (tries: number, error: unknown): number =>
    Math.max(waitsMs[tries] ?? 0, error instanceof Mishap ? error.waitMs : 0);
  try {
    return await retry(() => readPage(request), {
      retries: waitsMs.length,
      shouldRetry: (error) => !lasting(error, server),
      delay,
    });
  } catch (error) {
    const failed = `${shown(url)} failed ${waitsMs.length + 1} times. ${causeOf(error, server)}`;
    throw (
      lasting(error, server) ??
      new Failure(`${failed} Nothing was loaded: the next run asks again.`)
    );
  }
}

/** The failure, if asking again cannot help. */
function lasting(error: unknown, server: HttpServer): Failure | undefined {
  if (error instanceof Failure) return error;
  const known = unreachable(error, server);
  return known?.message.includes('certificate') ? known : undefined;
}

function causeOf(error: unknown, server: HttpServer): string {
  if (error instanceof Mishap) return error.message;
  const code = errorCode(error) || 'unknown error';
  return unreachable(error, server)?.message ?? `The transfer broke (${code}).`;
}

async function readPage(request: PageRequest): Promise<string[]> {
  const { url, list } = request;
  const response = await respond(request, url, 0);
  const isGzipped = response.headers['content-encoding'] === 'gzip';
  // The pipeline's error reaches the loop through its last stream.
  const body = isGzipped ? pipeline(response, createGunzip(), () => {}) : response;
  const charset = /charset="?([\w-]+)/i.exec(response.headers['content-type'] ?? '')?.[1];
  const decoder = createDecoder(charset ?? 'UTF-8');
  const splitter = new EntitySplitter('the answer', list);
  const batches: string[][] = [];
  const page = `A page of ${shown(url)}`;
  let [bytes, entities] = [0, 0];
  for await (const block of body) {
    bytes += block.length;
    requireWithin(LIMITS.pageBytes, bytes, page);
    const batch = parsing(() => splitter.write(decoder.write(block)));
    entities += batch.length;
    requireWithin(LIMITS.pageEntities, entities, page);
    batches.push(batch);
  }
  batches.push(parsing(() => splitter.end()));
  if (splitter.hasList) return batches.flat();
  if (bytes === 0) throw new Mishap('The answer is empty.');
  throw new Failure(
    list
      ? `The answer of ${shown(url)} has no array "${list}". Check "endpoint" and "list" in the spec.`
      : `The answer of ${shown(url)} is no array. Name the array within it with "list" in the spec.`,
  );
}

/** A body that was cut short may look whole to HTTP. */
function parsing(parse: () => string[]): string[] {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof Failure) || error instanceof LimitFailure) throw error;
    throw new Mishap('The answer is cut short, or is not JSON.');
  }
}

async function respond(request: PageRequest, url: URL, hops: number): Promise<IncomingMessage> {
  const { server } = request;
  if (!url.href.startsWith(server.base.href) || hops > MOST_REDIRECTS) {
    throw new Failure(
      `${shown(request.url)} leads outside ${server.base} or in a circle, which Warren does not ` +
        'follow. Check the login, and give the address at which the server answers itself.',
    );
  }
  const response = await send(request, url);
  const { statusCode: status = 0, headers } = response;
  if (status === 200) return response;
  response.destroy();
  if (
    status >= 300 &&
    status < 400 &&
    headers.location &&
    URL.canParse(headers.location, url.href)
  ) {
    return respond(request, new URL(headers.location, url), hops + 1);
  }
  if (status >= 500 || status === 408 || status === 429) {
    const waitMs = Math.min(Number(headers['retry-after']) * 1000 || 0, LONGEST_WAIT_MS);
    throw Object.assign(new Mishap(`The server answers with the status ${status}.`), { waitMs });
  }
  const remedy =
    status === 401 || status === 403
      ? 'Give a user in the URL and WARREN_SOURCE_PASSWORD, or WARREN_SOURCE_TOKEN, that may read it.'
      : 'Check the URL, and "endpoint" in the spec.';
  throw new Failure(`${shown(request.url)} answers with the status ${status}. ${remedy}`);
}

async function send({ server, patience }: PageRequest, url: URL): Promise<IncomingMessage> {
  const { authorization, ca } = server;
  const headers = { accept: 'application/json', 'accept-encoding': 'gzip' };
  const sent = (url.protocol === 'https:' ? https : http).get(url, {
    headers: authorization ? { ...headers, authorization } : headers,
    ca,
    rejectUnauthorized: true,
    timeout: patience.silenceMs,
  });
  let response: IncomingMessage | undefined;
  const giveUp = (): void => {
    (response ?? sent).destroy(new Mishap('The server takes too long to answer.'));
  };
  const deadline = setTimeout(giveUp, patience.pageMs);
  // Once there is a response, an error reaches whoever reads it.
  sent.on('timeout', giveUp).on('error', () => {});
  sent.on('close', () => clearTimeout(deadline));
  const [answer] = await once(sent, 'response');
  response = answer;
  return answer;
}

/** An endpoint's query may hold anything. */
function shown({ origin, pathname }: URL): string {
  return origin + pathname;
}
