import { isPlainObject } from 'es-toolkit/predicate';
import { changesNothing, type Edit, isField } from './edit.ts';

/** An entry of the saved map or list. */
export interface Match extends Edit {
  /** The place of the written entry that it continues, with its comments. A new one has none. */
  readonly from?: number;
}

type Values = Map<string, unknown>;

/** Their keys are the user's own names, whose order counts: a derived value can use those above. */
const IN_ORDER = new Set<PropertyKey | undefined>([
  'aggregates',
  'columns',
  'derive',
  'hierarchies',
  'parameters',
  'window',
]);

/** The entries of a map that is written with these keys, in the order in which they are saved. */
export function matchKeys(keys: readonly string[], edit: Edit): Match[] {
  const had = valuesOf(edit.before);
  const wanted = valuesOf(edit.after);
  const names = edit.path.at(-1) === 'fields' ? followMoves(keys, had, wanted) : keys;
  const places = new Map(names.map((name, at) => [name, at]));
  const match = (name: string): Match => ({
    from: places.get(name),
    path: [...edit.path, name],
    before: had.get(name),
    after: wanted.get(name),
  });

  if (IN_ORDER.has(edit.path.at(-1))) return [...wanted.keys()].map(match);

  // A default that the user spelled out stays, unless the edit can have changed the default.
  const isHarmless = (name: string): boolean =>
    !had.has(name) && name !== 'id' && !isField(edit.path);
  // Likewise, one that the user left out stays out.
  const isImplied = (name: string): boolean => !places.has(name) && changesNothing(match(name));
  const staying = names.filter((name) => wanted.has(name) || isHarmless(name));
  const needed = [...wanted.keys()].filter((name) => !isImplied(name));
  return withNewKeys(staying, needed).map(match);
}

function valuesOf(map: unknown): Values {
  const entries = isPlainObject(map) ? Object.entries(map) : [];
  return new Map(entries.filter(([, value]) => value !== undefined));
}

/** The keys, where a rule that moved to another field has that field's name. It is added to `had`. */
function followMoves(keys: readonly string[], had: Values, wanted: Values): string[] {
  const arrivals = [...wanted.keys()].filter((name) => !had.has(name));
  return keys.map((key) => {
    if (wanted.has(key)) return key;
    const before = had.get(key);
    const moved = arrivals.find(
      (name) => !had.has(name) && changesNothing({ before, after: wanted.get(name) }),
    );
    if (moved !== undefined) had.set(moved, before);
    return moved ?? key;
  });
}

/** A new key goes after the one that comes before it in `needed`, or else first. */
function withNewKeys(written: readonly string[], needed: readonly string[]): string[] {
  const first: string[] = [];
  const runs = new Map(written.map((key) => [key, [key]]));
  let run = first;
  for (const key of needed) {
    const own = runs.get(key);
    if (own) run = own;
    else run.push(key);
  }
  return [first, ...runs.values()].flat();
}
