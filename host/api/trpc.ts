import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import { pastLimit } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';

/** What the workbench was started with. */
export interface Launch {
  /** The absolute path of a spec, a report or a folder. */
  readonly file?: string;
}

export const { router, procedure } = initTRPC.context<Launch>().create({
  isDev: false,
  errorFormatter: ({ shape, error }) =>
    error.code === 'PAYLOAD_TOO_LARGE' ? { ...shape, message: pastLimit(LIMITS.request) } : shape,
});

export const pathInput = z.object({ path: z.string().min(1) });
