import { z } from 'zod';
import { byAnyText } from '../../spec/yaml/file-parts.ts';
import { chosenVocabularyPlace, placeOf } from './place-of.ts';
import { projectInput } from './project-input.ts';
import { procedure, router } from './trpc.ts';

const previewInput = z.object({
  project: projectInput,
  subject: z.union([z.object({ mapping: z.string() }), z.object({ relation: z.string() })]),
  source: z.string().trim().optional(),
  vocabulary: z.string().trim().optional(),
  parameters: byAnyText(z.string()).optional(),
  dialect: z.string().optional(),
});

export const previewRouter = router({
  /** The default is first. */
  dialects: procedure.query(async () => {
    const { DIALECTS } = await import('../../engines/dialects/dialects.ts');
    return [...DIALECTS].map(([value, { label }]) => ({ value, label }));
  }),

  rows: procedure.input(previewInput).query(async ({ input }) => {
    const { preview } = await import('../preview/preview.ts');
    return preview({
      ...input,
      source: input.source && (await placeOf(input.source, input.project.folder ?? '.')),
      vocabulary: await chosenVocabularyPlace(input.project, input.vocabulary),
    });
  }),
});
