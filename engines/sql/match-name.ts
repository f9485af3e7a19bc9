import { Failure } from '../../spec/failure.ts';

const MOST_NAMED = 20;

/** The server's own spelling of a schema or database, whatever case it was typed in. */
export function matchName(
  typed: string,
  rows: readonly (readonly string[])[],
  { what, setting }: { readonly what: string; readonly setting: string },
): string {
  const names = rows.map(([name = '']) => name);
  const bare = typed.replace(/^["`](.*)["`]$/s, '$1');
  const alike = names.filter((name) => name.toLowerCase() === bare.toLowerCase());
  const found = alike.length === 1 ? alike[0] : alike.find((name) => name === bare);
  if (found) return found;
  const cause = bare ? `There is no ${what} ${bare} that this user may see.` : `Name the ${what}.`;
  const some = names.toSorted().slice(0, MOST_NAMED).join(', ');
  const choice = names.length > MOST_NAMED ? `${some} or another` : some;
  throw new Failure(choice ? `${cause} Set ${setting} to one of ${choice}.` : cause);
}
