import { IS_MEASURE } from './identifiers/by-content.ts';
import { namesThing } from './identifiers/by-name.ts';
import { NUMBER } from './identifiers/vocabulary.ts';
import type { Candidate } from './key-candidates.ts';

// Fields that may number people, although their names do not say so.

const ENDS_IN_NUMBER = new RegExp(`\\b${NUMBER}$`);

/** An id of any name tends to come first. */
export function leadsWithNumbers(field: Candidate): boolean {
  const isSerial = (value: string): boolean => /^(\d{3,}|\d{6}\W\d{3}\w)$/.test(value);
  return field.field === 0 && isUnexplained(field) && field.examples.every(isSerial);
}

/** In a table with no other id, these may be the people's, if they repeat as a person's number does. */
export function holdsLongNumbers(field: Candidate): boolean {
  const { examples, identifier } = field;
  const long = examples.filter((value) => /\d{4}/.test(value));
  return (
    !identifier &&
    long.length > examples.length / 2 &&
    examples.every((value) => /^(\p{L}{1,4}[-_]?)?\d+$/u.test(value)) &&
    isUnexplained(field)
  );
}

/** Its name is no measure's or thing's, and its values are no years, months or days. */
function isUnexplained(field: Candidate): boolean {
  const { examples, words } = field;
  const isMeant = IS_MEASURE.test(words) || (namesThing(field) && !ENDS_IN_NUMBER.test(words));
  const isPeriod = (value: string): boolean => /^(19|20)\d\d([01]\d|$)/.test(value);
  return words.length > 1 && !isMeant && !examples.every(isPeriod);
}
