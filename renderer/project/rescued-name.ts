import { splitPath } from '../paths/split-path.ts';

function stemFor(origin: string): string {
  return `rescued-${splitPath(origin).name.replace(/\.[^.]*$/, '')}`;
}

/** For the download of unsaved work on the project that was opened from `origin`. */
export function rescuedName(origin: string): string {
  return `${stemFor(origin)}.yaml`;
}

/** What browsers add to the name of a second download: ` (1)`, `(1)`, `-2` or ` 2`. */
const COPY_NUMBER = /^( ?\(\d+\)|[- ]\d+)?\.yaml$/;

export function isRescuedFrom(origin: string, path: string): boolean {
  const { name } = splitPath(path);
  const stem = stemFor(origin);
  return name.startsWith(stem) && COPY_NUMBER.test(name.slice(stem.length));
}
