import { constants, copyFileSync, linkSync } from 'node:fs';
import { errorCode } from '../error-code.ts';

/**
 * Gives a draft a second name, and says false if a file has it. A rename would replace what another run has
 * put there since the last look.
 */
export function takeFreeName(draft: string, name: string): boolean {
  try {
    linkOrCopy(draft, name);
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

function linkOrCopy(draft: string, name: string): void {
  try {
    linkSync(draft, name);
  } catch {
    // FAT and some shares have no links. Any other cause fails the copy too.
    copyFileSync(draft, name, constants.COPYFILE_EXCL);
  }
}
