import { distance } from 'fastest-levenshtein';
import { sameName } from '../../../names/find-by-name.ts';
import { type ListedField, quoted } from './listed-field.ts';

/** A literal that the report does not list, and the listed value that was probably meant. */
interface Slip {
  readonly message: string;
  readonly meant?: string;
}

/** Neighbouring codes differ by one character, and are no slips. Words seldom do. */
const WORD = /^\D{4,}$/;

/** Where the list is cut short, only a near miss of a listed value is suspect. */
export function findSlip(
  literal: string,
  field: ListedField,
  taken: ReadonlySet<string>,
): Slip | undefined {
  const text = literal.trim();
  if (text === '' || field.values.has(text)) return undefined;
  const free = [...field.values].filter((value) => !taken.has(value));
  const meant =
    free.find((value) => sameName(value, text)) ??
    (WORD.test(text)
      ? free.find((value) => isOneSlipApart(value.toLowerCase(), text.toLowerCase()))
      : undefined);
  if (meant === undefined) {
    return field.isComplete ? { message: neverSeen([literal], field) } : undefined;
  }
  return {
    message: `The report lists no "${literal}" in ${field.name}. Did you mean "${meant}"?`,
    meant,
  };
}

export function neverSeen(literals: readonly string[], field: ListedField): string {
  return `The report lists no ${quoted(literals)} in ${field.name}. Check the spelling.`;
}

/** A letter too many, too few or wrong, or two letters swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  const swapped = a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2);
  return (at >= 0 && swapped === b) || distance(a, b) === 1;
}
