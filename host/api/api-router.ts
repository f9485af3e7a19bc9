import { draftsRouter } from './drafts-router.ts';
import { filesRouter } from './files-router.ts';
import { projectRouter } from './project-router.ts';
import { reportRouter } from './report-router.ts';
import { router } from './trpc.ts';

/** Every operation that the workbench can call. */
export const apiRouter = router({
  drafts: draftsRouter,
  files: filesRouter,
  project: projectRouter,
  report: reportRouter,
});

export type ApiRouter = typeof apiRouter;
