import { z } from 'zod';
import { currentReport } from './current-report.ts';
import { pathInput, procedure, router } from './trpc.ts';

export const reportRouter = router({
  /** Everything but the values. */
  overview: procedure
    .input(pathInput)
    .query(async ({ input }) => (await currentReport(input.path)).overview),

  table: procedure
    .input(pathInput.extend({ table: z.string() }))
    .query(async ({ input }) => (await currentReport(input.path)).table(input.table)),
});
