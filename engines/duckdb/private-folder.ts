import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { Failure } from '../../spec/failure.ts';

// The host's name keeps us from judging a folder of another machine by our own process ids.
const PREFIX = `warren-${hostname().replace(/\W/g, '')}-`;

export interface PrivateFolder {
  readonly path: string;
  remove(): void;
}

/**
 * A folder for raw rows that only this user can read. It is removed when the process ends, also by
 * Ctrl-C. What a crash leaves behind is removed when the next one is made.
 */
export function createPrivateFolder(): PrivateFolder {
  let path: string;
  try {
    path = mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
  } catch {
    throw new Failure(
      `The temporary folder ${tmpdir()} cannot be written. ` +
        'Set TMPDIR (TEMP on Windows) to a folder that can.',
    );
  }
  const forget = onExit(() => removeFolder(path));
  sweepAbandonedFolders();
  return {
    path,
    remove: () => {
      removeFolder(path);
      forget();
    },
  };
}

/** Removes the private folders of processes that are gone. */
export function sweepAbandonedFolders(): void {
  let names: string[];
  try {
    names = readdirSync(tmpdir());
  } catch {
    return; // Some systems let us write there but not list it.
  }
  for (const name of names.filter((each) => each.startsWith(PREFIX))) {
    const owner = Number.parseInt(name.slice(PREFIX.length), 10);
    if (owner > 0 && isGone(owner)) removeFolder(join(tmpdir(), name));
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

function removeFolder(path: string): void {
  try {
    // The retries cover a database thread that is still writing.
    rmSync(path, { recursive: true, force: true, maxRetries: 3, retryDelay: 20 });
  } catch {
    // It is another user's, or still open on Windows. Its owner's next start sweeps it.
  }
}
