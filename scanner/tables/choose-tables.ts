import { sortBy } from 'es-toolkit/array';
import { matchesTable, parsePatterns } from '../../spec/disclosure/patterns.ts';

/**
 * The tables that the names choose, by name, and the others. A name that matches no table becomes
 * `unlisted(name)`, so that it can fail alone.
 */
export function chooseTables<Table extends { readonly name: string }>(
  all: readonly Table[],
  names: readonly string[],
  unlisted: (name: string) => Table,
): { chosen: Table[]; others: Table[] } {
  const chosen = new Map<string, Table>();
  for (const name of names) {
    const patterns = parsePatterns([name]);
    const exact = all.filter((table) => table.name === name);
    const matching =
      exact.length > 0 ? exact : all.filter((table) => matchesTable(patterns, table.name));
    const isUnlisted = matching.length === 0 && !name.includes('*');
    for (const table of isUnlisted ? [unlisted(name)] : matching) chosen.set(table.name, table);
  }
  return {
    chosen: sortBy([...chosen.values()], ['name']),
    others: all.filter(({ name }) => !chosen.has(name)),
  };
}
