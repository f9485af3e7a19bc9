import { isPlainObject } from 'es-toolkit/predicate';
import type { Path } from '../file-issues.ts';

/** What becomes of one value of a file. Both sides are as Warren itself would write them. */
export interface Edit {
  readonly path: Path;
  readonly before: unknown;
  readonly after: unknown;
}

export function changesNothing({ before, after }: Pick<Edit, 'before' | 'after'>): boolean {
  // A number means the same in quotes.
  const spelled = (value: unknown): string =>
    JSON.stringify(typeof value === 'number' ? String(value) : value);
  return spelled(before) === spelled(after);
}

export function isField(path: Path): boolean {
  return path.at(-2) === 'fields';
}

/**
 * The edit from what the user wrote, where Warren's own form of it would mislead: a list of one
 * item has no brackets there, and the short forms of a field move its keys about.
 */
export function fromWritten(edit: Edit, written: () => unknown): Edit {
  const { path, before, after } = edit;
  const isAlike = Array.isArray(after) ? Array.isArray(before) : isPlainObject(before);
  return isAlike && !isField(path) ? edit : { ...edit, before: written() };
}
