import { readRiahFile } from '../riah/read-riah-file.ts';
import { projectInput } from './project-input.ts';
import { pathInput, procedure, router } from './trpc.ts';

export const riahRouter = router({
  read: procedure.input(pathInput).query(({ input }) => readRiahFile(input.path)),

  /** The workbench has asked before it replaces a file. */
  export: procedure
    .input(pathInput.extend({ project: projectInput }))
    .mutation(async ({ input }) => {
      const { exportRiah } = await import('../riah/export-riah.ts');
      return exportRiah(input.project, input.path, true);
    }),
});
