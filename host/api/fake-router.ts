import { z } from 'zod';
import { LIMITS } from '../../spec/limits/limits.ts';
import { runJob } from '../jobs/run-job.ts';
import { projectFolder } from '../user-data/dropped-file.ts';
import { placeOf } from './place-of.ts';
import { procedure, router } from './trpc.ts';

const count = z.number().int().min(0).max(LIMITS.fakeRows.most).optional();

const fakeInput = z.object({
  origin: z.string(),
  report: z.string(),
  out: z.string().trim().min(1),
  rows: count,
  seed: count,
  uniform: z.boolean(),
  allowUnencrypted: z.enum(['yes', 'no']),
});

export const fakeRouter = router({
  make: procedure.input(fakeInput).mutation(async ({ input, signal }) => {
    const { origin, allowUnencrypted, ...request } = input;
    const out = await placeOf(request.out, projectFolder(origin));
    const settings = { ALLOW_UNENCRYPTED: allowUnencrypted };
    return runJob('fake', { ...request, out, settings }, signal);
  }),
});
