import { uniqueNames } from '../unique-names.ts';

/** For the columns, steps and tables of a plan, whose names are phrases: `birth trimmed 2`. */
export function nameGiver(taken?: Iterable<string>): (wish: string) => string {
  return uniqueNames(taken, (wish, number) => `${wish} ${number}`);
}
