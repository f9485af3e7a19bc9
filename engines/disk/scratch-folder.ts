import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { fateOf, OWN_MARK } from './process-mark.ts';

/** A process of another machine or container cannot be asked, so each touches its folders. */
const TOUCH_EVERY_MS = 60_000;
const ABANDONED_AFTER_MS = 60 * TOUCH_EVERY_MS;

export interface ScratchFolder {
  readonly path: string;
  remove(): void;
}

/**
 * A folder that only this user can read, whose name begins with `start`. It is removed when the
 * process ends, also by a signal. What a kill leaves is removed when the next is made beside it.
 */
export function createScratchFolder(parent: string, start: string): ScratchFolder {
  // First, since what is abandoned may be what fills the disk.
  sweepScratchFolders(parent, start);
  const path = mkdtempSync(join(parent, `${start}-${OWN_MARK}-`));
  const touching = setInterval(() => touch(path), TOUCH_EVERY_MS).unref();
  const forget = onExit(() => removeQuietly(path));
  return {
    path,
    remove(): void {
      removeQuietly(path);
      clearInterval(touching);
      forget();
    },
  };
}

/** Removes those of processes that are gone. */
export function sweepScratchFolders(parent: string, start: string): void {
  for (const name of scratchFolderNames(parent, start)) {
    const path = join(parent, name);
    const owner = fateOf(name.slice(`${start}-`.length));
    if (owner === 'gone' || (owner === 'elsewhere' && isUntouched(path))) removeQuietly(path);
  }
}

export function scratchFolderNames(parent: string, start: string): string[] {
  try {
    return readdirSync(parent).filter((name) => name.startsWith(`${start}-`));
  } catch {
    return []; // Some systems let us write there but not list it.
  }
}

function touch(path: string): void {
  const now = new Date();
  // If the folder is lost, the work that needs it says so.
  utimes(path, now, now).catch(() => {});
}

function isUntouched(path: string): boolean {
  try {
    return Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS;
  } catch {
    return false; // Its owner has just removed it.
  }
}

export function removeQuietly(path: string): void {
  // A database thread may add a file meanwhile, and Node's own retries do not list the folder again.
  for (let tries = 0; tries < 3; tries++) {
    try {
      rmSync(path, { recursive: true, force: true });
      return;
    } catch {
      // If it is another user's, or still open on Windows, its owner's next start sweeps it.
    }
  }
}
