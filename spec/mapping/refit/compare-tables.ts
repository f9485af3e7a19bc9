import { findByName } from '../../names/find-by-name.ts';
import type { Named } from '../../names/named.ts';
import { withoutExtension } from '../../profile/table-name.ts';
import type { Change } from './change.ts';
import { type KeyOf, pairByName, plainSpelling } from './pair-by-name.ts';
import type { Renames } from './renames.ts';

interface Table<Field> extends Named {
  readonly fields: readonly Field[];
}

/** Ties together the names that a field is known to have had. */
export type FormerName = (table: string, field: string) => string;

interface Rules<Field> {
  readonly formerName?: FormerName;
  /** What changed in the field besides its name, in words. */
  readonly retyped: (before: Field, after: Field) => string | undefined;
}

interface Comparison {
  readonly changes: Change[];
  readonly renames: Renames;
}

const TABLE_KEYS: readonly KeyOf[] = [
  plainSpelling,
  (name) => plainSpelling(withoutExtension(name)),
];

/** The difference between two sources or two models. */
export function compareTables<Field extends Named>(
  before: readonly Table<Field>[],
  after: readonly Table<Field>[],
  rules: Rules<Field>,
): Comparison {
  const changes: Change[] = [];
  const successors = new Map<string, { table: Table<Field>; names: Map<string, string> }>();
  const pairs = pairByName(before, after, TABLE_KEYS);
  for (const old of before) {
    const table = pairs.get(old);
    if (!table) {
      changes.push({ kind: 'removed', table: old.name });
      continue;
    }
    if (table.name !== old.name) {
      changes.push({ kind: 'respelled', table: old.name, detail: table.name });
    }
    successors.set(old.name, { table, names: compareFields(old, table, rules, changes) });
  }
  for (const { name } of unpaired(after, pairs)) changes.push({ kind: 'added', table: name });

  // A spec that was edited by hand may spell a name in another letter case than its table does.
  const successorOf = (name: string): ReturnType<typeof successors.get> =>
    successors.get(name) ?? successors.get(findByName(before, name)?.name ?? name);
  const renames: Renames = {
    table: (name) => successorOf(name)?.table.name ?? name,
    field: (table, name) => successorOf(table)?.names.get(name.toLowerCase()) ?? name,
  };
  return { changes, renames };
}

/** Adds to `changes`, and gives the new names by the old ones in lower case. */
function compareFields<Field extends Named>(
  before: Table<Field>,
  after: Table<Field>,
  { formerName, retyped }: Rules<Field>,
  changes: Change[],
): Map<string, string> {
  const table = before.name;
  const known: KeyOf[] = formerName ? [(name) => formerName(table, name)] : [];
  const pairs = pairByName(before.fields, after.fields, [plainSpelling, ...known]);
  const names = new Map<string, string>();
  for (const old of before.fields) {
    const field = pairs.get(old);
    const place = { table, field: old.name };
    if (!field) {
      changes.push({ kind: 'removed', ...place });
      continue;
    }
    if (field.name !== old.name) {
      const kind = plainSpelling(field.name) === plainSpelling(old.name) ? 'respelled' : 'renamed';
      changes.push({ kind, ...place, detail: field.name });
      names.set(old.name.toLowerCase(), field.name);
    }
    const detail = retyped(old, field);
    if (detail) changes.push({ kind: 'retyped', ...place, detail });
  }
  for (const { name } of unpaired(after.fields, pairs)) {
    changes.push({ kind: 'added', table, field: name });
  }
  return names;
}

function unpaired<Item>(after: readonly Item[], pairs: ReadonlyMap<Item, Item>): Item[] {
  const paired = new Set(pairs.values());
  return after.filter((item) => !paired.has(item));
}
