import { chooseTarget } from '../targets/choose-target.ts';
import { pathInput, procedure, router } from './trpc.ts';

export const refitRouter = router({
  customModel: procedure.input(pathInput).query(({ input }) => chooseTarget(input.path)),
});
