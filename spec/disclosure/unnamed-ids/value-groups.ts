import { sum } from 'es-toolkit/math';
import type { Suspect } from './suspects.ts';

/** How a field's values share out the rows of the whole table. Blanks and zeros are no values. */
export interface ValueGroups {
  readonly filled: number;
  readonly distinct: number;
  /** The rows of the commonest value. */
  readonly most: number;
  /** Each value's rows, squared and summed. */
  readonly squares: number;
  /** Of the values that repeat: for each sex, those whose rows all have it, and those that mix. */
  readonly ofOneSex: readonly number[];
  readonly ofMixedSex: number;
}

interface Context {
  readonly rows: number;
  /** Whether an id that repeats, such as a visit's, already stands in for people. */
  readonly hasRecords: boolean;
}

/** With fewer values a field is more likely a class, and as a key it would leave nothing listed. */
export const MANY = 25;

/** A person keeps one sex from row to row, and a code or a hospital does not. */
export function keepsToOneSex({ filled, squares, ofOneSex, ofMixedSex }: ValueGroups): boolean {
  // By chance, values of the rarer sex alone would be at most half as many as the mixed ones. A
  // measure that seldom repeats has so few of either that it takes more to tell.
  const ofRarerSex = ofOneSex.toSorted((a, b) => b - a)[1] ?? 0;
  return ofRarerSex >= (squares < 2 * filled ? 5 : 2) && ofRarerSex > 4 * ofMixedSex;
}

export function isSharedBySexes({ ofOneSex, ofMixedSex }: ValueGroups): boolean {
  return ofMixedSex > 2 && ofMixedSex > sum(ofOneSex) / 4;
}

/** Where no sex tells, a field is taken for people if it looks and repeats as their numbers do. */
export function isTakenForPeople(suspect: Suspect, groups: ValueGroups, context: Context): boolean {
  const { filled, distinct, most, squares } = groups;
  if (filled < context.rows / 2 || isSharedBySexes(groups)) return false;
  if (keepsToOneSex(groups)) return distinct >= MANY || suspect.form !== undefined;
  if (distinct < MANY) return false;
  if (suspect.form === 'serial') return distinct < filled;
  // Most people come to an emergency department once, and one of them every week.
  if (squares < 2 * filled && most < MANY) return false;

  // One or two runs also come about where most rows have the same value.
  const isEven = squares < filled ** 2 / 8;
  const isSortedBy = suspect.runs !== undefined && (suspect.runs > 2 || isEven);
  return !context.hasRecords && (suspect.form === 'long' || isSortedBy);
}
