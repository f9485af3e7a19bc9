import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { byAnyText } from '../../spec/yaml/file-parts.ts';
import { casesPathFor } from '../cases/cases-path.ts';
import type { CasesRequest } from '../cases/test-bench.ts';
import { runJob } from '../jobs/run-job.ts';
import { projectFolder } from '../user-data/dropped-file.ts';
import { chosenVocabularyPlace, placeOf } from './place-of.ts';
import { projectInput } from './project-input.ts';
import { procedure, router } from './trpc.ts';

/** `origin` is the file that the project came from. */
const fileInput = z.object({ origin: z.string(), path: z.string().trim().optional() });

const casesInput = fileInput.extend({
  project: projectInput,
  vocabulary: z.string().trim(),
  parameters: byAnyText(z.string()),
});

async function pathOf({ origin, path }: z.infer<typeof fileInput>): Promise<string> {
  const folder = projectFolder(origin);
  return path ? placeOf(path, folder) : join(folder, casesPathFor(basename(origin)));
}

async function requestOf(input: z.infer<typeof casesInput>): Promise<CasesRequest> {
  const { project, parameters } = input;
  const loadVocabulary = await chosenVocabularyPlace(project, input.vocabulary);
  return { project, parameters, loadVocabulary, path: await pathOf(input) };
}

export const casesRouter = router({
  file: procedure.input(fileInput).query(async ({ input }) => {
    const path = await pathOf(input);
    return { path, exists: existsSync(path) };
  }),

  run: procedure
    .input(casesInput)
    .mutation(async ({ input, signal }) => runJob('runCases', await requestOf(input), signal)),

  init: procedure
    .input(casesInput)
    .mutation(async ({ input, signal }) => runJob('initCases', await requestOf(input), signal)),
});
