import { existsSync } from 'node:fs';
import { join } from 'node:path';
import open from 'open';
import { z } from 'zod';
import { byAnyText } from '../../spec/yaml/file-parts.ts';
import { Failure } from '../failure.ts';
import { isInside } from '../files/is-inside.ts';
import { isDuckDbFile } from '../files/path-kind.ts';
import { FORMATS } from '../generate/formats.ts';
import { generate } from '../generate/generate.ts';
import { runJob } from '../jobs/run-job.ts';
import { currentReport } from '../report/current-report.ts';
import { guessSource } from '../run/guess-source.ts';
import { checkProject } from '../spec/check-project.ts';
import { projectFolder } from '../user-data/dropped-file.ts';
import { chosenVocabularyPlace, placeOf } from './place-of.ts';
import { projectInput, sentProject } from './project-input.ts';
import { pathInput, procedure, router } from './trpc.ts';
import { workbenchVocabulary } from './workbench-vocabulary.ts';

/** The file that the project came from. Relative paths start at its folder. */
const originInput = z.object({ origin: z.string() });

const loadInput = originInput.extend({
  project: projectInput,
  source: z.string().trim().min(1),
  out: z.string().trim().min(1),
  vocabulary: z.string().trim(),
  maxRejects: z.string(),
  parameters: byAnyText(z.string()),
  force: z.boolean(),
  allowEmpty: z.boolean(),
  full: z.boolean().optional(),
  rebuild: z.boolean().optional(),
});

/** Opening a file can run it, so only what this host wrote is opened. */
const generated = new Set<string>();

export const deliverRouter = router({
  check: procedure.input(projectInput).query(async ({ input }) => {
    const vocabulary = await workbenchVocabulary(input.spec.vocabulary, input.folder);
    return checkProject(input, { vocabulary }, currentReport);
  }),

  formats: procedure.query(() =>
    Object.entries(FORMATS).map(([id, { render: _, ...format }]) => ({ id, ...format })),
  ),

  suggestPlaces: procedure
    .input(
      originInput.extend({
        reportPath: sentProject.shape.reportPath,
        tables: z.array(z.string()),
      }),
    )
    .query(async ({ input: { origin, reportPath, tables } }) => {
      const home = projectFolder(origin);
      // The preview reads the source unasked, and a link that came with a spec may lead anywhere.
      const ifOwn = (path?: string): string => (path && isInside(home, path) ? path : '');
      return {
        folder: ifOwn(join(home, 'output')),
        source: ifOwn(reportPath && (await guessSource(reportPath, tables))),
        out: ifOwn(join(home, 'output', 'tables')),
      };
    }),

  outputPath: procedure
    .input(originInput.extend({ folder: z.string(), name: z.string() }))
    .query(async ({ input }) =>
      join(await placeOf(input.folder, projectFolder(input.origin)), input.name),
    ),

  /** The workbench has asked before it replaces a file. */
  generate: procedure
    .input(
      z.object({
        project: projectInput,
        format: z.string(),
        out: z.string(),
        dialect: z.string().optional(),
        sourceSchema: z.string().optional(),
        vocabularySchema: z.string().optional(),
        targetSchema: z.string().optional(),
        maxRejects: z.string().optional(),
        without: z.array(z.string()).optional(),
        parameters: byAnyText(z.string()).optional(),
      }),
    )
    .mutation(async ({ input }) => {
      const result = await generate({ ...input, force: true });
      generated.add(result.start);
      return result;
    }),

  /** Shows an output in the program that the system has for it. */
  open: procedure.input(pathInput).mutation(async ({ input: { path } }) => {
    if (!generated.has(path) || !existsSync(path)) throw new Failure(`Generate ${path} first.`);
    await open(path);
  }),

  /** A mutation, so that a URL with a password travels in no address. */
  runs: procedure
    .input(originInput.extend({ out: z.string().trim().min(1) }))
    .mutation(async ({ input }) => {
      const out = await placeOf(input.out, projectFolder(input.origin));
      return (await import('../run/read-runs.ts')).readRuns({ out });
    }),

  load: procedure.input(loadInput).mutation(async ({ input: { origin, ...request }, signal }) => {
    const source = await placeOf(request.source, projectFolder(origin));
    const out = await placeOf(request.out, projectFolder(origin));
    const vocabulary = await chosenVocabularyPlace(request.project, request.vocabulary);
    // A preview may have that very file open as its source, which would lock the load out.
    if (isDuckDbFile(out)) await (await import('../preview/warm-inputs.ts')).closePreviews();
    return runJob('load', { ...request, source, out, vocabulary }, signal);
  }),
});
