import { constants, existsSync } from 'node:fs';
import { access, readlink, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { Failure } from '../../spec/failure.ts';
import { createScratchFolder, type ScratchFolder } from './scratch-folder.ts';
import { hasForeignRoot } from './windows-root.ts';
import { cannotWrite, writeFailure } from './write-failure.ts';

/** An empty file would fit on a full disk. */
const PROBE_BYTES = 2 ** 16;
const ANY_WRITER = 0o222;

/** Hidden, and on the disk of what it stages, since a rename cannot leave that. */
export function createStaging(folder: string): ScratchFolder {
  return createScratchFolder(folder, '.warren');
}

/** Fails before long work, where writing this file would fail after it. It leaves nothing. */
export async function checkWritable(path: string): Promise<void> {
  await checkReplaceable(path);
  await checkRoom(dirname(resolve(path)), path);
}

/** Replacing a link leaves its file stale, and one that came with a spec could lead anywhere. */
export async function refuseLink(path: string): Promise<void> {
  const leadsTo = await readlink(path).catch(() => undefined);
  if (leadsTo === undefined) return;
  throw new Failure(
    `Cannot write ${path}: it is a link to ${resolve(dirname(path), leadsTo)}. ` +
      'Give that path, or remove the link.',
  );
}

/** A rename would replace a link, a read-only file and a device too. */
export async function checkReplaceable(path: string): Promise<void> {
  await refuseLink(path);
  const found = await stat(path).catch((error) =>
    error.code === 'ENOENT' ? undefined : cannotWrite(path)(error),
  );
  if (!found) return checkRoot(path);
  if (found.isDirectory()) throw writeFailure(path, 'EISDIR');
  if (!found.isFile())
    throw new Failure(`Cannot write ${path}: it is no file. Give a file's name.`);
  // The system lets an administrator write any file.
  if ((found.mode & ANY_WRITER) === 0) {
    throw new Failure(
      `Cannot write ${path}: it is read-only. Allow writing, or choose another name.`,
    );
  }
  await access(path, constants.W_OK).catch(cannotWrite(path));
}

/** Writes in the folder, or in the nearest above it that exists. `shown` is for the message. */
export async function checkRoom(folder: string, shown: string): Promise<void> {
  if (!existsSync(folder) && dirname(folder) !== folder) {
    checkRoot(folder);
    return checkRoom(dirname(folder), shown);
  }
  let staging: ScratchFolder | undefined;
  try {
    staging = createStaging(folder);
    await writeFile(join(staging.path, 'probe'), Buffer.alloc(PROBE_BYTES));
  } catch (error) {
    cannotWrite(shown)(error);
  } finally {
    staging?.remove();
  }
}

function checkRoot(path: string): void {
  if (!hasForeignRoot(path)) return;
  throw new Failure(`Cannot write ${path}: it names a Windows drive or share. Give a path here.`);
}
