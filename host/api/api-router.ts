import { draftsRouter } from './drafts-router.ts';
import { filesRouter } from './files-router.ts';
import { projectRouter } from './project-router.ts';
import { refitRouter } from './refit-router.ts';
import { reportRouter } from './report-router.ts';
import { riahRouter } from './riah-router.ts';
import { router } from './trpc.ts';

/** Every operation that the workbench can call. */
export const apiRouter = router({
  drafts: draftsRouter,
  files: filesRouter,
  project: projectRouter,
  refit: refitRouter,
  report: reportRouter,
  riah: riahRouter,
});

export type ApiRouter = typeof apiRouter;
