import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { Failure } from '../../spec/failure.ts';
import { OWN_MARK } from './process-mark.ts';
import { createScratchFolder, type ScratchFolder, sweepScratchFolders } from './scratch-folder.ts';

const START = 'warren';

/** The only place for raw rows outside the target. */
export function createPrivateFolder(): ScratchFolder {
  try {
    return createScratchFolder(resolve(tmpdir()), START);
  } catch {
    throw new Failure(
      `The temporary folder ${tmpdir()} cannot be written. ` +
        'Set TMPDIR (TEMP on Windows) to a folder that can.',
    );
  }
}

/** Removes the raw rows that a killed process has left. */
export function sweepPrivateFolders(): void {
  sweepScratchFolders(tmpdir(), START);
}

export function isInPrivateFolder(path: string): boolean {
  return path.startsWith(resolve(tmpdir(), `${START}-${OWN_MARK}-`));
}
