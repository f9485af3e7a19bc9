import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import express, { type Router } from 'express';
import helmet from 'helmet';
import { Failure } from '../failure.ts';
import { newSecret } from './guards.ts';
import { NONCE_PLACEHOLDER } from './nonce-placeholder.ts';

// This code runs from a bundle in dist/, beside the folder that Vite builds.
const FOLDER = new URL('./workbench/', import.meta.url);

/** The built renderer, under a policy that lets it load and reach nothing but this server. */
export async function workbenchPages(): Promise<Router> {
  const page = await readFile(new URL('index.html', FOLDER), 'utf8').catch(() => {
    throw new Failure('The workbench has not been built. Run `npm run build`.');
  });

  const pages = express.Router();
  pages.use('/assets', express.static(fileURLToPath(new URL('assets', FOLDER))));
  pages.get('/', (request, response) => {
    // Without the last slash, the page's relative addresses would lose the token.
    if (request.originalUrl === request.baseUrl) return response.redirect(`${request.baseUrl}/`);

    // The component library and the editor write style elements, which the nonce admits.
    const nonce = newSecret();
    contentPolicy(nonce)(request, response, () => {
      response.set('Cache-Control', 'no-store').send(page.replaceAll(NONCE_PLACEHOLDER, nonce));
    });
  });
  return pages;
}

function contentPolicy(nonce: string): ReturnType<typeof helmet.contentSecurityPolicy> {
  return helmet.contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'", `'nonce-${nonce}'`],
      fontSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      connectSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
    },
  });
}
