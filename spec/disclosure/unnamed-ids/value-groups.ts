import { sum } from 'es-toolkit/math';
import { mayCountFromOne, type Suspect } from './suspects.ts';

/** How a field's values share out the rows of the whole table. Blanks and zeros are no values. */
export interface ValueGroups {
  readonly filled: number;
  readonly distinct: number;
  /** The rows of the commonest value. */
  readonly most: number;
  /** Each value's rows, squared and summed. */
  readonly squares: number;
  /** The highest of the values that are whole numbers, where that is known. */
  readonly highest?: number;
  /** Of the values that repeat: for each sex, those whose rows all have it, and those that mix. */
  readonly ofOneSex: readonly number[];
  readonly ofMixedSex: number;
}

interface Context {
  readonly rows: number;
  /** An id that repeats, such as a visit's, and so already stands in for people. */
  readonly records?: { readonly field: number; readonly distinct: number };
}

/** A code may give a weak sign too, so such a field must stay the same within any other key. */
export type Sign = 'strong' | 'weak';

/** With fewer values a field is more likely a class, and as a key it would leave nothing listed. */
export const MANY = 25;
/** More values than an age or a percentage has. Counted by so many, common values stay listed. */
const VERY_MANY = 125;
/** A field with a value for every so many visits may be their person, and a code has fewer. */
const VISITS_OF_A_PERSON = 10;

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
export function signOfPeople(
  suspect: Suspect,
  groups: ValueGroups,
  { rows, records }: Context,
): Sign | undefined {
  const { filled, distinct, most, squares } = groups;
  const strongIf = (holds: boolean): Sign | undefined => (holds ? 'strong' : undefined);
  if (filled < rows / 2 || isSharedBySexes(groups)) return undefined;
  if (keepsToOneSex(groups)) return strongIf(distinct >= MANY || suspect.form !== undefined);
  if (distinct < MANY) return undefined;
  if (suspect.form === 'serial') return strongIf(distinct < filled);
  // Most people come to an emergency department once, and one of them every week.
  if (squares < 2 * filled && most < MANY) return undefined;

  // One or two runs also come about where most rows have the same value.
  const isEven = squares < filled ** 2 / 8;
  const isSortedBy = suspect.runs !== undefined && (suspect.runs > 2 || isEven);
  if (suspect.form !== 'long' && !isSortedBy) {
    return countsFromOne(suspect, groups, rows) ? 'weak' : undefined;
  }
  if (!records) return 'strong';
  const hasManyRecordsEach = distinct * VISITS_OF_A_PERSON < records.distinct;
  if (hasManyRecordsEach) return distinct >= VERY_MANY ? 'weak' : undefined;
  return suspect.field < records.field ? 'strong' : 'weak';
}

/** A measure has gaps among its highest values, and a count has zeros. */
function countsFromOne(suspect: Suspect, groups: ValueGroups, rows: number): boolean {
  const { filled, distinct, highest = Number.POSITIVE_INFINITY } = groups;
  const hasFewGaps = distinct >= 0.9 * highest;
  return mayCountFromOne(suspect) && filled === rows && distinct >= VERY_MANY && hasFewGaps;
}
