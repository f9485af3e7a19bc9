import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { findCounting, personKeyOf } from '../../spec/disclosure/person-key.ts';
import { type DisclosurePolicy, isPublic } from '../../spec/disclosure/policy.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { isOwnKeyName, parentsByName } from '../../spec/relationships/by-name.ts';
import type { SourceTable } from '../tables/source-table.ts';
import { type Field, fieldsHeldBy, fieldsOf, isDistinct } from './key-fields.ts';

// People are counted while a table is read, so these keys are needed before any sketch exists.

/** An order's visit's person is two steps away. */
const MOST_STEPS = 3;
/** Each is one more reading of a table's key. */
const MOST_PARENTS_READ = 8;
const LONGEST_PARENT = 20_000_000;

/** Adds the foreign keys through which a table without a person key reaches one that has people. */
export async function withKeysToPeople(
  db: DuckDb,
  given: readonly SourceTable[],
  policy: DisclosurePolicy,
): Promise<readonly SourceTable[]> {
  const { personKeys } = policy;
  if (personKeys === 'none' || given.length < 2) return given;
  const sure = new Set(
    given.filter((table) => personKeyOf(table, personKeys) !== undefined).map(({ name }) => name),
  );
  if (sure.size === 0 || sure.size === given.length) return given;

  const fields = new Map(given.map((table) => [table.name, fieldsOf(table)]));
  const named = parentsByName([...fields.values()].flat());
  const tried = new Set<string>();
  let reads = 0;
  let tables = given;
  for (let step = 0; step < MOST_STEPS; step++) {
    const hasPeople = (table: SourceTable): boolean =>
      sure.has(table.name) || findCounting(table, tables, personKeys).by === 'person of parent';
    const parents = tables.filter((table) => !tried.has(table.name) && hasPeople(table));
    for (const { name } of parents) tried.add(name);
    const children = tables
      .filter(({ name }) => !tried.has(name) && !isPublic(policy, name))
      .flatMap(({ name }) => fields.get(name) ?? []);

    const found = new Map<Field, Field>();
    for (const child of children) {
      const key = named.get(child);
      if (key && tried.has(key.table)) found.set(child, key);
    }
    const linked = new Set([...found.keys()].map(({ table }) => table));
    const open = children.filter(
      (it) => it.form && !linked.has(it.table) && !named.has(it) && !isOwnKeyName(it),
    );
    const forms = new Set(open.map(({ form }) => form));
    for (const parent of parents) {
      const keys =
        fields.get(parent.name)?.filter((it) => forms.has(it.form) && isDistinct(it)) ?? [];
      if (reads === MOST_PARENTS_READ) break;
      if (keys.length === 0 || !(await isShortEnough(parent))) continue;
      reads++;
      for (const [child, key] of await fieldsHeldBy(db, parent, keys, open)) {
        if (!found.has(child)) found.set(child, key);
      }
    }
    if (found.size === 0) break;
    tables = withForeignKeys(tables, found);
  }
  return tables;
}

/** A view, a table that was never analysed, and some sources give no estimate. */
async function isShortEnough({ expectedRows, count }: SourceTable): Promise<boolean> {
  const rows = Number.isFinite(expectedRows)
    ? expectedRows
    : await count?.().catch(() => undefined);
  return (rows ?? expectedRows) <= LONGEST_PARENT;
}

function withForeignKeys(
  tables: readonly SourceTable[],
  found: ReadonlyMap<Field, Field>,
): SourceTable[] {
  const byTable = groupsByKey(found, ([{ table }]) => table);
  return tables.map((table) => {
    const added = byTable.get(table.name)?.map(([child, key]) => ({
      columns: [child.name],
      table: key.table,
      referenced: [key.name],
    }));
    return added ? { ...table, foreignKeys: [...(table.foreignKeys ?? []), ...added] } : table;
  });
}
