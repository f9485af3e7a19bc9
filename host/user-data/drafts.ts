import { randomUUID } from 'node:crypto';
import { appendFile, constants, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { applyPatches, enablePatches, type Patch } from 'immer';
import { z } from 'zod';
import type { Spec } from '../../spec/mapping/spec.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { Failure } from '../failure.ts';
import { writeOutputFile } from '../write-output-file.ts';
import { dataFolder } from './data-folder.ts';

// A draft's file has the whole draft on its first line, and later changes on a line each.

/** Unsaved work. It is kept apart from the spec, which only the user's own Save changes. */
export const draftSchema = z.object({
  id: z.uuid(),
  /** The file that the project was opened from or last saved to. */
  origin: z.string(),
  // Only the workbench writes these, from a spec that it holds.
  spec: z.custom<Spec>(Boolean),
  model: z.custom<TargetModel>(Boolean),
  reportPath: z.string().optional(),
  file: z.object({ path: z.string(), revision: z.string() }).optional(),
});

export type Draft = z.infer<typeof draftSchema>;

interface ListedDraft extends Pick<Draft, 'id' | 'origin'> {
  readonly time: number;
}

const ENDING = '.jsonl';

const draftPath = async (id: string): Promise<string> =>
  join(await dataFolder('drafts'), id + ENDING);

/** Undefined for a file that is missing or damaged: neither may keep the workbench from starting. */
async function readDraft(id: string): Promise<(Draft & ListedDraft) | undefined> {
  const path = await draftPath(id);
  try {
    // What follows the last line break was cut short by a crash.
    const lines = (await readFile(path, 'utf8')).split('\n').slice(0, -1);
    const [whole, ...changes] = lines.map((line) => JSON.parse(line));
    enablePatches();
    const draft = draftSchema.parse(applyPatches(whole, changes.flat()));
    return { ...draft, id, time: (await stat(path)).mtimeMs };
  } catch {
    return undefined;
  }
}

/** The latest first. */
export async function listDrafts(): Promise<ListedDraft[]> {
  const names = (await readdir(await dataFolder('drafts'))).filter((name) => name.endsWith(ENDING));
  const drafts = await Promise.all(names.map((name) => readDraft(name.slice(0, -ENDING.length))));
  return drafts
    .flatMap((draft) => (draft ? { id: draft.id, origin: draft.origin, time: draft.time } : []))
    .sort((a, b) => b.time - a.time);
}

/** Gives the draft a new id, since the window that kept it may still be open and go on with it. */
export async function takeDraft(id: string): Promise<Draft> {
  const found = await readDraft(id);
  if (!found) throw new Failure('That work has been saved or discarded in another window.');
  const { time: _time, ...draft } = { ...found, id: randomUUID() };
  await rename(await draftPath(id), await draftPath(draft.id));
  return draft;
}

export async function keepDraft(draft: Draft): Promise<void> {
  await writeOutputFile(await draftPath(draft.id), `${JSON.stringify(draft)}\n`);
}

/** Resolves to false where the draft must be kept anew, as when another window has taken it. */
export async function amendDraft(id: string, changes: readonly Patch[]): Promise<boolean> {
  const flag = constants.O_WRONLY | constants.O_APPEND;
  return appendFile(await draftPath(id), `${JSON.stringify(changes)}\n`, { flag }).then(
    () => true,
    () => false,
  );
}

export async function discardDraft(id: string): Promise<void> {
  await rm(await draftPath(id), { force: true });
}
