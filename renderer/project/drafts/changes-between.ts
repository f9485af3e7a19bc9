import { isPlainObject } from 'es-toolkit/predicate';
import type { Patch } from 'immer';

type Path = Patch['path'];

/**
 * The patches that turn one JSON value into another. An edit shares all that it left alone with the
 * spec before it, so this looks only along the way to what changed.
 */
export function changesBetween(before: unknown, after: unknown, path: Path = []): Patch[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after)) return changesInList(before, after, path);
  if (!isPlainObject(before) || !isPlainObject(after)) {
    return [{ op: 'replace', path, value: after }];
  }
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(before[key], after[key], [...path, key]),
  );
}

function changesInList(before: unknown[], after: unknown[], path: Path): Patch[] {
  const shorter = Math.min(before.length, after.length);
  let sharedEnd = 0;
  while (sharedEnd < shorter && before.at(-1 - sharedEnd) === after.at(-1 - sharedEnd)) sharedEnd++;
  const paired = shorter - sharedEnd;
  const unpaired = (items: unknown[]): unknown[] => items.slice(paired, items.length - sharedEnd);
  return [
    ...after
      .slice(0, paired)
      .flatMap((item, index) => changesBetween(before[index], item, [...path, index])),
    ...unpaired(before).map((): Patch => ({ op: 'remove', path: [...path, paired] })),
    ...unpaired(after).map(
      (value, index): Patch => ({ op: 'add', path: [...path, paired + index], value }),
    ),
  ];
}
