import { hash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { createScratchFolder, type ScratchFolder, scratchFolderNames } from './scratch-folder.ts';

/**
 * Keeps other claims off an existing file until the result is removed. Undefined if there is one.
 * Each makes its mark before it looks for others, so two may both fail but never both succeed.
 * Unlike a lock file, the mark names its process, and is swept if that was killed.
 */
export function claimFile(path: string): ScratchFolder | undefined {
  const file = realpathSync.native(path);
  const start = `.warren-claim-${hash('sha256', basename(file)).slice(0, 8)}`;
  const claim = createScratchFolder(dirname(file), start);
  if (scratchFolderNames(dirname(file), start).length <= 1) return claim;
  claim.remove();
  return undefined;
}
