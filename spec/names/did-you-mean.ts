import { closest, distance } from 'fastest-levenshtein';
import type { Named } from './named.ts';

/** A sentence, with a space before it, that offers the name that was probably meant; or nothing. */
export function didYouMean(name: string, candidates: readonly (string | Named)[]): string {
  if (candidates.length === 0) return '';
  const names = candidates.map((each) => (typeof each === 'string' ? each : each.name));
  const typed = name.toLowerCase();
  const lowered = names.map((each) => each.toLowerCase());
  const nearest = closest(typed, lowered);
  const isNear = distance(typed, nearest) <= Math.max(2, typed.length / 3);
  return isNear ? ` Did you mean "${names[lowered.indexOf(nearest)]}"?` : '';
}
