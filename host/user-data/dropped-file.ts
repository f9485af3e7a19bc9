import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { writeOutputFile } from '../write-output-file.ts';
import { DATA_FOLDER, dataFolder } from './data-folder.ts';

/** A browser gives a dropped file's content but not its place, so the host keeps a copy. */
export async function keepDroppedFile(name: string, content: Uint8Array): Promise<string> {
  const fingerprint = createHash('sha256').update(content).digest('hex').slice(0, 12);
  const path = join(await dataFolder('dropped'), fingerprint, basename(name));
  await writeOutputFile(path, content);
  return path;
}

export function isDroppedFile(path: string): boolean {
  return path.startsWith(join(DATA_FOLDER, 'dropped'));
}
