import { z } from 'zod';
import { currentReport } from '../report/current-report.ts';
import { searchValues } from '../report/search-values.ts';
import { pathInput, procedure, router } from './trpc.ts';

export const reportRouter = router({
  /** Everything but the values. */
  overview: procedure
    .input(pathInput)
    .query(async ({ input }) => (await currentReport(input.path)).overview),

  table: procedure
    .input(pathInput.extend({ table: z.string() }))
    .query(async ({ input }) => (await currentReport(input.path)).table(input.table)),

  searchValues: procedure
    .input(pathInput.extend({ text: z.string().min(1) }))
    .query(async function* ({ input }) {
      yield* searchValues(await currentReport(input.path), input.text);
    }),

  dictionary: procedure.input(pathInput).query(async ({ input }) => {
    const { readDictionary } = await import('../dictionary/read-dictionary.ts');
    return readDictionary(input.path);
  }),
});
