import { z } from 'zod';
import { SAMPLE } from '../../spec/suggest/values/listed-values.ts';
import { currentReport } from '../report/current-report.ts';
import type { Project } from '../spec/open-spec.ts';
import type { Sources } from '../suggest/gather-knowledge.ts';
import { matchVocabulary } from '../suggest/match-vocabulary.ts';
import { changesForMappings, suggestedTables } from '../suggest/suggest-project.ts';
import { projectFolder } from '../user-data/dropped-file.ts';
import { changedProjectInput, projectInput } from './project-input.ts';
import { pathInput, procedure, router } from './trpc.ts';
import { workbenchVocabulary } from './workbench-vocabulary.ts';

const pairsInput = z.array(z.object({ from: z.string(), to: z.string() }));
const matchesInput = pathInput.extend({
  table: z.string(),
  origin: z.string(),
  /** The spec's vocabulary. */
  own: z.string().optional(),
  /** The machine's, so that the answer is asked for again when it changes. */
  chosen: z.string(),
});

async function sourcesOf(project: Project): Promise<Sources> {
  const report = project.reportPath ? await currentReport(project.reportPath) : undefined;
  return { report, vocabulary: await workbenchVocabulary(project.spec.vocabulary, project.folder) };
}

// Those that take the project are mutations, so that no copy of it is kept as a query's key.
export const suggestRouter = router({
  tables: procedure
    .input(changedProjectInput)
    .mutation(async ({ input }) => suggestedTables(input, await sourcesOf(input))),

  addMappings: procedure
    .input(z.object({ project: projectInput, pairs: pairsInput }))
    .mutation(async ({ input: { project, pairs } }) =>
      changesForMappings(project, pairs, await sourcesOf(project)),
    ),

  /** The workbench ranks a mapping's fields itself, and needs only this of a vocabulary. */
  matches: procedure.input(matchesInput).query(async ({ input }) => {
    const vocabulary = await workbenchVocabulary(input.own, projectFolder(input.origin));
    if (!vocabulary) return {};
    const table = await (await currentReport(input.path)).table(input.table, SAMPLE);
    return (await matchVocabulary(vocabulary, [table])).get(table.name) ?? {};
  }),
});
