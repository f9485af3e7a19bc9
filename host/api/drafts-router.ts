import {
  discardDraft,
  draftSchema,
  keepDraft,
  listDrafts,
  readDraft,
} from '../user-data/drafts.ts';
import { procedure, router } from './trpc.ts';

const idInput = draftSchema.pick({ id: true });

export const draftsRouter = router({
  list: procedure.query(listDrafts),
  read: procedure.input(idInput).query(({ input }) => readDraft(input.id)),
  keep: procedure.input(draftSchema).mutation(({ input }) => keepDraft(input)),
  discard: procedure.input(idInput).mutation(({ input }) => discardDraft(input.id)),
});
