import type { Place } from '../place.ts';

/** A place in words, such as `patients.csv to person, year_of_birth`. */
export function describePlace(place: Place): string {
  if ('mapping' in place) {
    return place.kind === 'mapping' ? place.mapping : `${place.mapping}, ${place.target}`;
  }
  return 'field' in place ? `${place.table}, ${place.field}` : place.table;
}
