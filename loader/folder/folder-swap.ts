import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { keepAccess } from '../../engines/disk/keep-access.ts';
import { Failure } from '../../spec/failure.ts';

// Several files cannot be replaced at once. So a run writes them all into `staging`, and one rename
// to `ready` commits them. They are then moved into place, by the next run if this one is killed.

export const RECORDS_FOLDER = '_warren';

export interface FolderSwap {
  /** An empty database, which DuckDB locks for the run that has the folder. */
  readonly lock: string;
  readonly staging: string;
  /** Where to write the files that go into the target folder, and into its records folder. */
  readonly tables: string;
  readonly records: string;
  /** Where a record's file is, also while a swap that was cut short has yet to move it. */
  latestRecord(file: string): string;
  /** Completes a swap that was cut short, and drops what an unfinished run had staged. */
  recover(): void;
  begin(): void;
  commit(): void;
}

export function folderSwap(folder: string): FolderSwap {
  const own = join(folder, RECORDS_FOLDER);
  const staging = join(own, 'staging');
  const ready = join(own, 'ready');

  const moveIntoPlace = (): void => {
    moveFiles(join(ready, 'records'), own);
    moveFiles(join(ready, 'tables'), folder);
    rmSync(ready, { recursive: true, force: true });
  };
  return {
    lock: join(own, 'lock'),
    staging,
    tables: join(staging, 'tables'),
    records: join(staging, 'records'),
    latestRecord(file): string {
      const waiting = join(ready, 'records', file);
      return existsSync(waiting) ? waiting : join(own, file);
    },
    recover(): void {
      moveIntoPlace();
      rmSync(staging, { recursive: true, force: true });
    },
    begin(): void {
      for (const part of ['tables', 'records']) mkdirSync(join(staging, part), { recursive: true });
    },
    commit(): void {
      renameSync(staging, ready);
      moveIntoPlace();
    },
  };
}

function moveFiles(from: string, to: string): void {
  for (const name of existsSync(from) ? readdirSync(from) : []) {
    try {
      keepAccess(join(to, name), join(from, name));
      renameSync(join(from, name), join(to, name));
    } catch (error) {
      throw new Failure(
        `${join(to, name)} cannot be replaced, so the folder holds parts of two loads. ` +
          'Close the program that has the file open, and run again.',
        { cause: error },
      );
    }
  }
}
