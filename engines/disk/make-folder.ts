import { mkdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';

/**
 * With its parents. Returns the outermost folder that was missing. Node's own `recursive` never
 * returns under a folder such as /proc.
 */
export async function makeFolder(path: string): Promise<string | undefined> {
  const isFolder = async (): Promise<boolean> =>
    (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
  if (await isFolder()) return undefined;
  const parent = dirname(path) === path ? undefined : await makeFolder(dirname(path));
  await mkdir(path).catch(async (error) => {
    if (!(await isFolder())) throw error;
  });
  return parent ?? path;
}
