import { initTRPC } from '@trpc/server';
import { z } from 'zod';

/** What the workbench was started with. */
export interface Launch {
  /** The absolute path of a spec, a report or a folder. */
  readonly file?: string;
}

export const { router, procedure } = initTRPC.context<Launch>().create({ isDev: false });

export const pathInput = z.object({ path: z.string().min(1) });
