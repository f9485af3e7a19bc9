import { isPlainObject } from 'es-toolkit/predicate';
import { defaultMappingId } from '../../mapping/spec.ts';
import { isStepKind } from '../../mapping/yaml/relation-from-file.ts';
import type { Edit } from './edit.ts';
import type { Match } from './match-keys.ts';

/** The items of a list, each with the written one that it was, wherever it has moved. */
export function matchItems({ path, before, after }: Edit): Match[] {
  const had: unknown[] = Array.isArray(before) ? before : [];
  const wanted: unknown[] = Array.isArray(after) ? after : [];
  const places = new Map(identities(had).map((identity, at) => [identity, at]));
  const known = identities(wanted).map((identity) => places.get(identity));
  const taken = new Set(known);

  const gone = [...had.keys()].filter((at) => !taken.has(at));
  const byFields = new Map(gone.map((at) => [fieldsOf(had[at]), at]));

  /** An edit may have changed its identity. It is known by its fields, or else by its place. */
  function formerSelf(item: unknown, start: number): number | undefined {
    const twin = fieldsOf(item) === undefined ? undefined : byFields.get(fieldsOf(item));
    if (twin !== undefined && !taken.has(twin)) return twin;
    for (let at = start; at < had.length && !taken.has(at); at++) {
      if (couldBecome(had[at], item)) return at;
    }
    return undefined;
  }

  let next = 0;
  return wanted.map((item, at) => {
    const from = known[at] ?? formerSelf(item, next);
    if (from === undefined) return { path: [...path, at], before: undefined, after: item };
    taken.add(from);
    next = from + 1;
    return { from, path: [...path, at], before: had[from], after: item };
  });
}

function fieldsOf(item: unknown): string | undefined {
  return isPlainObject(item) && item.fields ? JSON.stringify(item.fields) : undefined;
}

/** A step that was edited, a mapping with one end moved, or anything with a new name. */
function couldBecome(before: unknown, after: unknown): boolean {
  if (!isPlainObject(before) || !isPlainObject(after)) return true;
  if (stepKind(after)) return stepKind(before) === stepKind(after);
  if (after.preset) return before.preset === after.preset;
  return after.to ? before.from === after.from || before.to === after.to : true;
}

/** Items that are alike are told apart by their order. */
function identities(items: readonly unknown[]): string[] {
  const seen = new Map<string, number>();
  return items.map(identity).map((key) => {
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${seen.get(key)} ${key}`;
  });
}

function identity(item: unknown): string {
  if (!isPlainObject(item)) return String(item);
  const kind = stepKind(item);
  if (kind) return JSON.stringify([kind, item[kind]]);
  const name = item.id ?? item.name ?? item.field;
  return String(name ?? defaultMappingId(String(item.from), String(item.to ?? item.preset)));
}

function stepKind(item: object): string | undefined {
  return Object.keys(item).find(isStepKind);
}
