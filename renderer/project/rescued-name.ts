import { splitPath } from '../paths/split-path.ts';
import { isSpecPath } from './file-endings.ts';

function stemFor(origin: string): string {
  return `rescued-${splitPath(origin).name.replace(/\.[^.]*$/, '')}`;
}

/** For the download of unsaved work on the project that was opened from `origin`. */
export function rescuedName(origin: string): string {
  return `${stemFor(origin)}.yaml`;
}

/** A browser adds a number to the name of a second download. */
export function isRescuedFrom(origin: string, path: string): boolean {
  return isSpecPath(path) && splitPath(path).name.startsWith(stemFor(origin));
}
