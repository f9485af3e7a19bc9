import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { checkRoom } from '../../engines/disk/check-writable.ts';
import type { VocabularyFile } from '../../engines/vocabulary/download.ts';
import { Failure } from '../../spec/failure.ts';
import { writeOutputFile } from '../write-output-file.ts';

/** Something that is slow to derive from a file of a vocabulary. */
export interface Derived {
  /** Ends the cached file's name. Change it when what `make` writes changes. */
  readonly kind: string;
  make(file: VocabularyFile, path: string): Promise<void>;
}

export const CACHE = join(envPaths('warren', { suffix: '' }).cache, 'vocabulary');
const KEPT_UNUSED_MS = 90 * 24 * 3600 * 1000;

/** The workbench searches on while the first search is still making the index. */
const underWay = new Map<string, Promise<void>>();

async function cachedPath(file: VocabularyFile, { kind }: Derived): Promise<string> {
  return join(CACHE, `${placeOf(file, kind)}-${await file.version()}.${kind}`);
}

/** The path of the derived file, which is made if it is missing or its origin has changed. */
export async function cachedFile(
  file: VocabularyFile,
  derived: Derived,
  onMaking?: () => void,
): Promise<string> {
  const path = await cachedPath(file, derived);
  if (existsSync(path)) {
    // It marks the file as in use. A cache that cannot be written is not swept either.
    await utimes(path, new Date(), new Date()).catch(() => {});
    return path;
  }

  onMaking?.();
  const work = underWay.get(path) ?? make(file, derived, path).finally(() => underWay.delete(path));
  underWay.set(path, work);
  await work;
  await sweep(placeOf(file, derived.kind), path);
  return path;
}

function placeOf(file: VocabularyFile, kind: string): string {
  return hash('sha256', `${kind} ${file.path}`).slice(0, 16);
}

/** A file gets its name only once it is whole, so a kill or a second run can spoil nothing. */
async function make(file: VocabularyFile, derived: Derived, path: string): Promise<void> {
  await checkRoom(CACHE, `the vocabulary's cache ${CACHE}`).catch(({ message }) => {
    throw new Failure(`${message} On Linux, XDG_CACHE_HOME sets its place.`);
  });
  try {
    await writeOutputFile(path, async (draft) => {
      await derived.make(file, draft);
      if ((await cachedPath(file, derived)) === path) return;
      throw new Failure(`${file.path} changed while it was read. Try again when it is complete.`);
    });
  } catch (error) {
    // Windows keeps the same file if another process has finished it and has it open.
    if (!existsSync(path)) throw error;
  }
}

/** Removes what was made from an earlier download, and what nothing uses. */
async function sweep(place: string, current: string): Promise<void> {
  for (const name of await readdir(CACHE)) {
    const path = join(CACHE, name);
    const used = (await stat(path).catch(() => undefined))?.mtimeMs ?? Date.now();
    const isOutdated = name.startsWith(place) || Date.now() - used > KEPT_UNUSED_MS;
    // Windows keeps a file that another run has open.
    if (isOutdated && path !== current) await rm(path, { force: true }).catch(() => {});
  }
}
