import { procedure, router } from './trpc.ts';

export const projectRouter = router({
  launch: procedure.query(({ ctx }) => ctx),
});
