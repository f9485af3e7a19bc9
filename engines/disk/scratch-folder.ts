import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

// The host's name keeps us from judging a folder of another machine by our own process ids.
const HOST = hostname().replace(/\W/g, '');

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
  const path = mkdtempSync(join(parent, `${start}-${HOST}-${process.pid}-`));
  const forget = onExit(() => removeQuietly(path));
  return {
    path,
    remove(): void {
      removeQuietly(path);
      forget();
    },
  };
}

/** Removes those of processes that are gone. */
export function sweepScratchFolders(parent: string, start: string): void {
  let names: string[];
  try {
    names = readdirSync(parent);
  } catch {
    return; // Some systems let us write there but not list it.
  }
  const prefix = `${start}-${HOST}-`;
  for (const name of names.filter((each) => each.startsWith(prefix))) {
    const owner = Number.parseInt(name.slice(prefix.length), 10);
    if (owner > 0 && isGone(owner)) removeQuietly(join(parent, name));
  }
}

function isGone(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ESRCH';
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
