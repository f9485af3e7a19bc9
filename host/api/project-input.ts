import { existsSync } from 'node:fs';
import { z } from 'zod';
import type { Spec } from '../../spec/mapping/spec.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';

/** The project as the workbench has it, saved or not. Its report may be missing from the disk. */
export const projectInput = z.object({
  spec: z.custom<Spec>(Boolean),
  model: z.custom<TargetModel>(Boolean),
  reportPath: z
    .string()
    .transform((path) => (existsSync(path) ? path : undefined))
    .optional(),
});
