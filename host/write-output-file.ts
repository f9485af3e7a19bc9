import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { makeFolder } from '../engines/make-folder.ts';
import { Failure } from '../spec/failure.ts';

const IN_USE = 'it is read-only or open in another program. Close it, or choose another place';
const NOT_A_FOLDER = 'a part of its path is a file, not a folder. Choose another place';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'you have no permission to write there. Choose another place',
  ENOENT: 'its folder cannot be made. Choose another place',
  EROFS: 'the disk is read-only. Choose another place',
  EPERM: IN_USE,
  EBUSY: IN_USE,
  EISDIR: 'it is a folder. Give the name of a file',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENOSPC: 'the disk is full. Free some space',
};

/** For `.catch`: puts the file system's error into words. */
export function cannotWrite(path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new Failure(`Cannot write ${path}: ${CAUSES[error.code ?? ''] ?? error.message}.`);
  };
}

export function alreadyExists(path: string): Failure {
  return new Failure(`${path} already exists. Choose another name, or add --force to replace it.`);
}

/** Makes the folder if need be. A crash leaves the earlier file or the new one, never a part. */
export async function writeOutputFile(path: string, content: string | Uint8Array): Promise<void> {
  await makeFolder(dirname(path)).catch(cannotWrite(path));
  const bytes = Buffer.from(content);
  await writeFileAtomic(path, bytes).catch(cannotWrite(path));
}
