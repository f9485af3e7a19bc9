import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { cannotWrite } from '../../engines/disk/write-failure.ts';

export const DATA_FOLDER = envPaths('warren', { suffix: '' }).data;

/** A folder in which the workbench keeps things between runs, for this user's eyes only. */
export async function dataFolder(name = ''): Promise<string> {
  const folder = join(DATA_FOLDER, name);
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(cannotWrite(folder));
  return folder;
}

/** Undefined for a file that is missing or damaged: neither may keep the workbench from starting. */
export function readKeptJson(path: string): Promise<unknown> {
  return readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}
