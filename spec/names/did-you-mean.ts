import { closest, distance } from 'fastest-levenshtein';

/** A sentence, with a space before it, that offers the name that was probably meant; or nothing. */
export function didYouMean(name: string, candidates: readonly string[]): string {
  if (candidates.length === 0) return '';
  const typed = name.toLowerCase();
  const lowered = candidates.map((candidate) => candidate.toLowerCase());
  const nearest = closest(typed, lowered);
  const isNear = distance(typed, nearest) <= Math.max(2, typed.length / 3);
  return isNear ? ` Did you mean "${candidates[lowered.indexOf(nearest)]}"?` : '';
}
