import { z } from 'zod';
import { describePath, listFolder } from '../files/list-folder.ts';
import { pathInput, procedure, router } from './trpc.ts';

/** A browser cannot tell a page where a file is, so the host lets the user choose one. */
export const filesRouter = router({
  list: procedure.input(pathInput).query(({ input }) => listFolder(input.path)),

  describe: procedure
    .input(pathInput.extend({ from: z.string().optional() }))
    .query(({ input }) => describePath(input.path, input.from)),
});
