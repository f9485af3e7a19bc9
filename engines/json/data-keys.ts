import { sumBy } from 'es-toolkit/math';
import { hasCommonName } from '../../spec/disclosure/identifiers/personal-names.ts';
import { merged, type Shape } from './shape.ts';

// Field names are published, so keys that may be data become values, which disclosure judges.
// Each key is judged by its looks when it is met. Here an object's keys are judged together.

const MOST_KEYS_OF_ONE_OBJECT = 100;
const FEWEST_SCATTERED_KEYS = 5;
const FEWEST_LONE_KEYS = 10;
const ALIKE = 0.7;

export function hasDataKeys(shape: Shape): boolean {
  const unsteady = unsteadyFields(shape);
  if (unsteady.length === 0) return false;
  const keys = unsteady.map(([key]) => key);
  const values = unsteady.map(([, value]) => value);
  const occurrences = sumBy(values, ({ count }) => count);
  const isMostly = (count: number): boolean => count >= 2 && count >= keys.length / 2;
  const hasSteadyKeys = unsteady.length < shape.fields.size;

  if ((shape.entries?.count ?? 0) >= occurrences / 2) return true;
  if (isMostly(keys.filter(hasCommonName).length)) return true;
  if (isMostly(countAlike(values))) return true;
  if (shape.objects === 1) return keys.length > MOST_KEYS_OF_ONE_OBJECT;
  const once = values.filter(({ count }) => count === 1).length;
  if (once >= FEWEST_LONE_KEYS && isMostly(once)) return true;
  return !hasSteadyKeys && (keys.length >= FEWEST_SCATTERED_KEYS || occurrences === keys.length);
}

/** Keys that most of the objects have stay fields: they belong to no one. */
export function moveDataKeys(shape: Shape): void {
  for (const [key, field] of unsteadyFields(shape)) {
    shape.fields.delete(key);
    shape.entries = merged(shape.entries, field);
  }
}

function unsteadyFields({ fields, objects }: Shape): [string, Shape][] {
  return [...fields].filter(([, { count }]) => count < 2 || count <= objects / 2);
}

/** How many hold records, or lists of records, that have most of the keys that the others have. */
function countAlike(values: readonly Shape[]): number {
  const keyLists = values.map((value) => [...(value.items ?? value).fields.keys()]);
  const records = keyLists.filter((keys) => keys.length > 0);
  const holders = new Map<string, number>();
  for (const key of records.flat()) holders.set(key, (holders.get(key) ?? 0) + 1);
  const isUsual = (key: string): boolean => (holders.get(key) ?? 0) > records.length / 2;
  return records.filter((keys) => keys.filter(isUsual).length >= ALIKE * keys.length).length;
}
