import { createHash } from 'node:crypto';
import { basename, dirname, join, resolve } from 'node:path';
import { isRiahPath } from '../../spec/riah/riah-path.ts';
import { parseRiahFile } from '../riah/read-riah-file.ts';
import { writeOutputFile } from '../write-output-file.ts';
import { DATA_FOLDER, dataFolder } from './data-folder.ts';

/** A browser gives a dropped file's content but not its place, so the host keeps a copy. */
export async function keepDroppedFile(name: string, content: Buffer): Promise<string> {
  // Patient data can have such a name too, and no copy of that is to be kept.
  if (isRiahPath(name)) await parseRiahFile(content, name);
  const fingerprint = createHash('sha256').update(content).digest('hex').slice(0, 12);
  const path = join(await dataFolder('dropped'), fingerprint, basename(name));
  await writeOutputFile(path, content);
  return path;
}

export function isDroppedFile(path: string): boolean {
  return path.startsWith(join(DATA_FOLDER, 'dropped'));
}

/** Where the files of a project belong that was opened from this path. */
export function projectFolder(origin: string): string {
  return resolve(isDroppedFile(origin) ? '.' : dirname(origin));
}
