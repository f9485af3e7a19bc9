import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeOutputFile } from '../write-output-file.ts';
import { dataFolder, readKeptJson } from './data-folder.ts';

const MOST_KEPT = 8;

const recentList = z.array(z.object({ path: z.string(), time: z.number() })).catch([]);
type RecentList = z.infer<typeof recentList>;

const listPath = async (): Promise<string> => join(await dataFolder(), 'recent.json');

async function readList(): Promise<RecentList> {
  return recentList.parse(await readKeptJson(await listPath()));
}

/** The latest first. A file on a drive that is not there today is left out, but not forgotten. */
export async function recentFiles(): Promise<RecentList> {
  return (await readList()).filter(({ path }) => existsSync(path));
}

export async function rememberFile(path: string): Promise<void> {
  const others = (await readList()).filter((each) => each.path !== path);
  const list = [{ path, time: Date.now() }, ...others].slice(0, MOST_KEPT);
  await writeOutputFile(await listPath(), JSON.stringify(list), { followsLinks: true });
}
