import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { RequestHandler, Response } from 'express';

export function newSecret(): string {
  return randomBytes(24).toString('hex');
}

function isSecret(given: unknown, secret: string): boolean {
  const [a, b] = [Buffer.from(String(given)), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export function refuse(response: Response): void {
  response
    .status(403)
    .type('text')
    .send('Refused. Use the whole address that `warren open` printed; it changes at each start.');
}

/**
 * Keeps out other web pages: one whose own name was pointed at this machine sends that name as
 * `Host`, and one that calls the loopback address directly sends its own `Origin`.
 */
export const ownPagesOnly: RequestHandler = (request, response, next) => {
  const { host = '', origin } = request.headers;
  const port = request.socket.localPort;
  const isOwnHost = [`127.0.0.1:${port}`, `localhost:${port}`].includes(host);
  const isOwnOrigin = origin === undefined || origin === `http://${host}`;
  if (isOwnHost && isOwnOrigin) next();
  else refuse(response);
};

/**
 * Keeps out the machine's other users. The token is the first part of every path, because a cookie
 * would also be sent to any other server on this machine.
 */
export function tokenOnly(token: string): RequestHandler {
  return (request, response, next) => {
    if (isSecret(request.params.token, token)) next();
    else refuse(response);
  };
}

/**
 * Sends one visitor on to `destination`. The address that starts the browser shows in the list of
 * processes, which other users can read, so it must be worthless once it has been used.
 */
export function redirectOnce(ticket: string, destination: string): RequestHandler {
  let isUsed = false;
  return (request, response) => {
    if (isUsed || !isSecret(request.params.ticket, ticket)) return refuse(response);
    isUsed = true;
    response.redirect(destination);
  };
}
