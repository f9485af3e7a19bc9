import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { examplePaths } from '../example/example-paths.ts';
import { revisionOnDisk, saveEdited, specToEdit } from '../spec/edited-spec.ts';
import { withModelFileAbsolute } from '../spec/model-link.ts';
import { openSpec, projectOf } from '../spec/open-spec.ts';
import { linkedReport, linkToReport } from '../spec/report-link.ts';
import { readSpecText } from '../spec/spec-text.ts';
import { dataFolder } from '../user-data/data-folder.ts';
import { isDroppedFile, keepDroppedFile, projectFolder } from '../user-data/dropped-file.ts';
import { recentFiles, rememberFile } from '../user-data/recent-files.ts';
import { holdSpec, isHeld } from './held-specs.ts';
import { sentProject } from './project-input.ts';
import { pathInput, procedure, router } from './trpc.ts';

const saveInput = pathInput.extend({
  spec: z.custom<Spec>(Boolean),
  reportPath: z.string().optional(),
  revision: z.string().optional(),
  isOwnFile: z.boolean().optional(),
  overwrite: z.boolean().optional(),
  overwriteModel: z.boolean().optional(),
  copyOf: z.string().optional(),
});

export const projectRouter = router({
  launch: procedure.query(({ ctx }) => ctx),

  /** `reportPath` is given also for a missing file in the spec's folder, so that saving keeps the link. */
  open: procedure.input(pathInput).query(async ({ input }) => {
    const project = await openSpec(input.path);
    const { model, path } = project;
    const { spec, revision } = await specToEdit(project);
    // The copy of a dropped file is no place to save to, and its link leads nowhere from there.
    const file = isDroppedFile(path) ? undefined : { path, revision };
    const reportPath = file && (await linkedReport(dirname(path), spec.report));
    const opened = { spec, model };
    return { ...opened, heldAs: holdSpec(opened), reportPath, origin: path, file };
  }),

  /** A download of unsaved work. Its links start at `origin`, the file that the work was on. */
  rescued: procedure.input(pathInput.extend({ origin: z.string() })).query(async ({ input }) => {
    const { path, origin } = input;
    const project = await projectOf(parseSpec(await readSpecText(path), path), origin);
    const { spec, model, reportPath } = project;
    return { spec: withModelFileAbsolute(spec, origin), model, reportPath };
  }),

  hold: procedure.input(sentProject).mutation(({ input }) => holdSpec(input)),

  holds: procedure.input(z.string()).query(({ input }) => isHeld(input)),

  save: procedure.input(saveInput).mutation(async ({ input }) => {
    const { path, spec, reportPath, ...options } = input;
    const report = reportPath ? await linkToReport(path, reportPath) : spec.report;
    return saveEdited(path, { ...spec, report }, options);
  }),

  /** Where to offer to save a project that was opened from this file. */
  placeToSave: procedure
    .input(pathInput)
    .query(({ input }) => join(projectFolder(input.path), 'spec.yaml')),

  revision: procedure
    .input(pathInput.extend({ modelFile: z.string().optional() }))
    .query(({ input }) => revisionOnDisk(input.path, input.modelFile)),

  recent: procedure.query(recentFiles),

  remember: procedure.input(pathInput).mutation(({ input }) => rememberFile(input.path)),

  receive: procedure
    .input(z.object({ name: z.string(), base64: z.string() }))
    .mutation(({ input }) => keepDroppedFile(input.name, Buffer.from(input.base64, 'base64'))),

  /** The path of the example's spec, in a copy that keeps the user's changes. */
  example: procedure.mutation(async () => {
    const folder = await dataFolder('example');
    const { spec } = examplePaths(folder);
    if (!existsSync(spec)) await (await import('../example/write-example.ts')).writeExample(folder);
    return spec;
  }),
});
