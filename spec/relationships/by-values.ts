import { isOwnKeyName } from './by-name.ts';
import { countsFromOne, type KeyFacts } from './key-facts.ts';

/**
 * The hashes of a field's values that lie below a bound. All fields have the same hash, so below
 * the lower of two bounds, two sketches are fair samples of the same values.
 */
export interface Sketch {
  readonly below: number;
  readonly hashes: readonly number[];
}

export interface SketchedField extends KeyFacts {
  readonly sketch?: Sketch;
  /** The share of its table's rows that were checked. */
  readonly sampled: number;
}

/** Fewer values in common could be chance. */
const FEWEST_IN_COMMON = 8;
const NEARLY_ALL = 0.9;
const NEXT_TO_NONE = 0.1;
/** With 200 tables of the same ids, the work would else grow with the square of their number. */
const MOST_KEYS_PER_HASH = 8;

/** What the values say of a reference that a name or a constraint gives, where they say anything. */
export function overlapOf(
  child: SketchedField,
  key: SketchedField,
): 'confirms' | 'refutes' | undefined {
  if (!child.sketch || !key.sketch) return undefined;
  const held = new Set(key.sketch.hashes);
  const found = child.sketch.hashes.filter((hash) => held.has(hash)).length;
  const expected = expectedIn(child, key);
  if (found > 0 && found >= expected / 2) return 'confirms';
  return expected >= FEWEST_IN_COMMON && found <= NEXT_TO_NONE * expected ? 'refutes' : undefined;
}

/** For each of the children, the key in another table that holds nearly all its values, if any. */
export function parentsByValues<Field extends SketchedField>(
  children: readonly Field[],
  fields: readonly Field[],
): Map<Field, Field> {
  const keys = fields
    .filter((key) => key.sketch && key.isUnique && !countsFromOne(key))
    .map((key) => ({ key, isOwn: isOwnKeyName(key) }))
    .sort(
      (a, b) => Number(b.isOwn) - Number(a.isOwn) || (b.key.distinct ?? 0) - (a.key.distinct ?? 0),
    )
    .map(({ key }) => key);
  const rankOf = new Map(keys.map((key, rank) => [key, rank]));
  const wanted = children.flatMap(({ sketch }) => sketch?.hashes ?? []);
  const holders = new Map(wanted.map((hash): [number, Field[]] => [hash, []]));
  for (const key of keys) {
    for (const hash of key.sketch?.hashes ?? []) {
      const known = holders.get(hash);
      if (known && known.length < MOST_KEYS_PER_HASH) known.push(key);
    }
  }

  function parentOf(child: Field): Field | undefined {
    const found = new Map<Field, number>();
    for (const hash of child.sketch?.hashes ?? []) {
      for (const key of holders.get(hash) ?? []) found.set(key, (found.get(key) ?? 0) + 1);
    }
    // Of two keys with the same values, only the less likely parent refers to the other.
    const own = rankOf.get(child) ?? keys.length;
    const ranks = [...found]
      .filter(([key, count]) => key.table !== child.table && isNearlyAll(count, child, key))
      .map(([key]) => rankOf.get(key) ?? own)
      .filter((rank) => rank < own);
    return keys[Math.min(...ranks)];
  }

  return new Map(
    children.flatMap((child) => {
      const parent = child.sketch && !isOwnKeyName(child) ? parentOf(child) : undefined;
      return parent ? [[child, parent] as const] : [];
    }),
  );
}

function isNearlyAll(found: number, child: SketchedField, key: SketchedField): boolean {
  const expected = expectedIn(child, key);
  // Which of the values a sample of the parent holds is a matter of chance.
  const leeway = 2 * Math.sqrt(expected * (1 - key.sampled));
  return found >= Math.max(FEWEST_IN_COMMON, NEARLY_ALL * expected - leeway);
}

/** How many of the child's hashes the key's sketch would have if there were no orphan. */
function expectedIn({ sketch }: SketchedField, key: SketchedField): number {
  const below = key.sketch?.below ?? 0;
  return key.sampled * (sketch?.hashes.filter((hash) => hash < below).length ?? 0);
}
