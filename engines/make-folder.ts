import { mkdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';

/** With its parents. Node's own `recursive` never returns under a folder such as /proc. */
export async function makeFolder(path: string): Promise<void> {
  const isFolder = async (): Promise<boolean> =>
    (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
  if (await isFolder()) return;
  if (dirname(path) !== path) await makeFolder(dirname(path));
  await mkdir(path).catch(async (error) => {
    if (!(await isFolder())) throw error;
  });
}
