import { chmodSync, chownSync, lstatSync } from 'node:fs';

/** Gives a draft the owner and the mode of the file that it will replace, if there is one. */
export function keepAccess(earlier: string, draft: string): void {
  const found = lstatSync(earlier, { throwIfNoEntry: false });
  if (!found?.isFile()) return;
  // Only an administrator may give a file away, but its owner may choose the group.
  ifAllowed(() => chownSync(draft, -1, found.gid));
  ifAllowed(() => chownSync(draft, found.uid, -1));
  ifAllowed(() => chmodSync(draft, found.mode));
}

function ifAllowed(change: () => void): void {
  try {
    change();
  } catch {
    // The user may not, or the disk has no owners and modes.
  }
}
