import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Spec } from '../../spec/mapping/spec.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { Failure } from '../failure.ts';
import { writeOutputFile } from '../write-output-file.ts';
import { dataFolder, readKeptJson } from './data-folder.ts';

/** Unsaved work. It is kept apart from the spec, which only the user's own Save changes. */
export const draftSchema = z.object({
  id: z.uuid(),
  /** The file that the project was opened from or last saved to. */
  origin: z.string(),
  time: z.number(),
  // Only the workbench writes these, from a spec that it holds.
  spec: z.custom<Spec>(Boolean),
  model: z.custom<TargetModel>(Boolean),
  reportPath: z.string().optional(),
  file: z.object({ path: z.string(), revision: z.string() }).optional(),
});

export type Draft = z.infer<typeof draftSchema>;

const draftPath = async (id: string): Promise<string> =>
  join(await dataFolder('drafts'), `${id}.json`);

async function draftAt(path: string): Promise<Draft | undefined> {
  return draftSchema.safeParse(await readKeptJson(path)).data;
}

/** The latest first. */
export async function listDrafts(): Promise<Pick<Draft, 'id' | 'origin' | 'time'>[]> {
  const folder = await dataFolder('drafts');
  const names = (await readdir(folder)).filter((name) => name.endsWith('.json'));
  const drafts = await Promise.all(names.map((name) => draftAt(join(folder, name))));
  return drafts
    .flatMap((draft) => (draft ? { id: draft.id, origin: draft.origin, time: draft.time } : []))
    .sort((a, b) => b.time - a.time);
}

export async function readDraft(id: string): Promise<Draft> {
  const draft = await draftAt(await draftPath(id));
  if (!draft) throw new Failure('That work has been saved or discarded in another window.');
  return draft;
}

export async function keepDraft(draft: Draft): Promise<void> {
  await writeOutputFile(await draftPath(draft.id), JSON.stringify(draft));
}

export async function discardDraft(id: string): Promise<void> {
  await rm(await draftPath(id), { force: true });
}
