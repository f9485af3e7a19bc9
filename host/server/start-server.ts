import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createExpressMiddleware } from '@trpc/server/adapters/express';
import express from 'express';
import helmet from 'helmet';
import { LIMITS } from '../../spec/limits/limits.ts';
import { apiRouter } from '../api/api-router.ts';
import type { Launch } from '../api/trpc.ts';
import { Failure } from '../failure.ts';
import { newSecret, ownPagesOnly, redirectOnce, refuse, tokenOnly } from './guards.ts';
import { workbenchPages } from './workbench-pages.ts';

export interface ServerOptions extends Launch {
  /** A free port is taken when none is given. */
  readonly port?: number;
}

interface WorkbenchServer {
  /** Holds the token: whoever has it can read and write the user's files. */
  readonly url: string;
  /** Leads to `url` once. For handing to another program. */
  readonly launchUrl: string;
  close(): void;
}

const LOOPBACK = '127.0.0.1';

export async function startServer(options: ServerOptions = {}): Promise<WorkbenchServer> {
  const { port = 0, ...launch } = options;
  const [token, ticket] = [newSecret(), newSecret()];

  const app = express();
  // Express sends stack traces to the client in any other mode.
  app.set('env', 'production');
  app.use(helmet({ strictTransportSecurity: false }), ownPagesOnly);
  app.get('/launch/:ticket', redirectOnce(ticket, `/${token}/`));
  app.use('/:token', tokenOnly(token), await workbenchPages());
  app.use(
    '/:token/api',
    createExpressMiddleware({
      router: apiRouter,
      createContext: () => launch,
      allowMethodOverride: true,
      maxBodySize: LIMITS.request.most,
    }),
  );
  app.get('/', (_request, response) => refuse(response));

  const server = createServer(app).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Failure(`Port ${port} cannot be used (${error.code}). Choose another, or give none.`);
  });

  // Only a server on a pipe has a text for its address.
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return {
    url: `${origin}/${token}/`,
    launchUrl: `${origin}/launch/${ticket}`,
    close: () => server.close().closeAllConnections(),
  };
}
