import { hasEnding } from '../names/has-ending.ts';

export const RIAH_ENDINGS = ['.json', '.gz'];

/** Whether the name is one that Rabbit-in-a-Hat gives to its specs. */
export function isRiahPath(path: string): boolean {
  return hasEnding(path, RIAH_ENDINGS);
}
