import { renameSync } from 'node:fs';
import { realpath, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { chunk } from 'es-toolkit/array';
import { checkReplaceable, createStaging } from '../engines/disk/check-writable.ts';
import { keepAccess } from '../engines/disk/keep-access.ts';
import { makeFolder } from '../engines/disk/make-folder.ts';
import type { ScratchFolder } from '../engines/disk/scratch-folder.ts';
import { takeFreeName } from '../engines/disk/take-free-name.ts';
import { cannotWrite } from '../engines/disk/write-failure.ts';
import { Failure } from '../spec/failure.ts';

// write-file-atomic does not notice a short write, so on a full disk it replaces a file by a part.

/** The bytes, or a function that writes them to the path that it is given. */
type Content = string | Uint8Array | ((draft: string) => Promise<unknown>);

interface OutputOptions {
  /** The last word on what is there now, which another run may have changed. It may throw. */
  readonly beforeMoving?: () => void;
  /** The failure if a file is there. With it, not even one that has just appeared is replaced. */
  readonly ifThere?: (path: string) => Failure;
  /** For a file that was read through its link. Otherwise a link is refused. */
  readonly followsLinks?: boolean;
}

interface Move {
  readonly path: string;
  readonly draft: string;
  readonly place: string;
}

/** Each file waits for the disk to confirm it, and several can wait together. */
const FILES_AT_ONCE = 16;

export function alreadyExists(path: string): Failure {
  return new Failure(`${path} already exists. Choose another name, or add --force to replace it.`);
}

export function writeOutputFile(
  path: string,
  content: Content,
  options?: OutputOptions,
): Promise<void> {
  return writeOutputFiles(new Map([[path, content]]), options);
}

/** Makes folders if need be. No file gets its name until all are whole. */
export async function writeOutputFiles(
  files: ReadonlyMap<string, Content>,
  { beforeMoving, ifThere, followsLinks }: OutputOptions = {},
): Promise<void> {
  const stagings = new Map<string, ScratchFolder>();
  const moves: Move[] = [];

  async function followed(path: string): Promise<string> {
    return followsLinks ? realpath(path).catch(() => path) : path;
  }

  async function stage(path: string, content: Content): Promise<Move> {
    const place = resolve(await followed(path));
    const folder = dirname(place);
    if (!stagings.has(folder)) await makeFolder(folder);
    const staging = stagings.get(folder) ?? createStaging(folder);
    stagings.set(folder, staging);
    const draft = join(staging.path, basename(place));
    if (typeof content === 'function') await content(draft);
    else await writeFile(draft, content, { flush: true });
    keepAccess(place, draft);
    return { path, draft, place };
  }

  // A function makes its bytes as it writes, and tells of its progress, so it has its turn alone.
  const isMadeYet = [...files.values()].every((content) => typeof content !== 'function');
  for (const path of files.keys()) await checkReplaceable(await followed(path));
  try {
    for (const some of chunk([...files], isMadeYet ? FILES_AT_ONCE : 1)) {
      const staged = some.map(([path, content]) => stage(path, content).catch(cannotWrite(path)));
      // After a failure, none may still be writing when the drafts are removed.
      await Promise.allSettled(staged);
      moves.push(...(await Promise.all(staged)));
    }
    // Nothing is awaited from here on, so Ctrl-C cannot come between two files.
    beforeMoving?.();
    for (const move of moves) giveName(move, ifThere);
  } finally {
    for (const staging of stagings.values()) staging.remove();
  }
}

function giveName({ path, draft, place }: Move, ifThere: OutputOptions['ifThere']): void {
  try {
    if (!ifThere) renameSync(draft, place);
    else if (!takeFreeName(draft, place)) throw ifThere(path);
  } catch (error) {
    cannotWrite(path)(error);
  }
}
