import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { findCounting, personKeyOf } from '../../spec/disclosure/person-key.ts';
import { type DisclosurePolicy, isPublic } from '../../spec/disclosure/policy.ts';
import { firstValues } from '../../spec/disclosure/table-sketch.ts';
import { isLastingFailure } from '../../spec/failure.ts';
import { groupBy } from '../../spec/group-by.ts';
import { isOwnKeyName, parentsByName } from '../../spec/relationships/by-name.ts';
import { countsFromOne, NEARLY_UNIQUE } from '../../spec/relationships/key-facts.ts';
import { textsIn } from '../profile/batch.ts';
import { databaseOf, type SourceTable } from '../tables/source-table.ts';

// People are counted while a table is read, so these keys are needed before any sketch exists.

interface Field {
  readonly table: string;
  readonly name: string;
  readonly position: number;
  /** From the first rows. */
  readonly values: readonly string[];
  /** What its values have in common, if they look like ids. */
  readonly form?: string;
}

/** An order's visit's person is two steps away. */
const MOST_STEPS = 3;
/** Each is one more reading of a table's key. */
const MOST_PARENTS_READ = 8;
const LONGEST_PARENT = 20_000_000;
const FEWEST_VALUES = 3;
const MOSTLY = 0.75;
const ID = /^(?=.*\d)(?!\d+([-/])\d\d?\1\d+$)[\w#/-]{4,64}$/;

/** Adds the foreign keys through which a table without a person key reaches one that has people. */
export async function withKeysToPeople(
  db: DuckDb,
  given: readonly SourceTable[],
  policy: DisclosurePolicy,
): Promise<readonly SourceTable[]> {
  const { personKeys } = policy;
  if (personKeys === 'none' || given.length < 2) return given;
  const sure = new Set(
    given.filter((table) => personKeyOf(table, personKeys) !== undefined).map(nameOf),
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
      if (keys.length === 0 || !(await isShortEnough(parent))) continue;
      if (++reads > MOST_PARENTS_READ) continue;
      for (const [child, key] of await holders(db, parent, keys, open)) {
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

function fieldsOf({ name: table, fields, firstRows }: SourceTable): Field[] {
  return fields.map((name, position) => {
    const values = firstValues(firstRows, position);
    const isId = values.length >= FEWEST_VALUES && values.every((value) => ID.test(value));
    return { table, name, position, values, form: isId ? formOf(values[0] ?? '') : undefined };
  });
}

/** `V9` for `V5001`. A long id is mostly random, so only its length counts. */
function formOf(value: string): string {
  return value.length >= 16
    ? String(value.length)
    : value.replace(/\d+/g, '9').replace(/[a-z]+/gi, 'A');
}

function isDistinct({ values }: Field): boolean {
  return new Set(values).size === values.length;
}

/** The children whose first values are mostly in one of the keys, which are read in full. */
async function holders(
  db: DuckDb,
  parent: SourceTable,
  keys: readonly Field[],
  children: readonly Field[],
): Promise<[Field, Field][]> {
  const likeIt = (key: Field): Field[] => children.filter(({ form }) => form === key.form);
  const { query, dialect } = databaseOf(parent, db);
  const selected = keys.map((key, at) => {
    const column = `trim(${columnAt(key.position)})`;
    const values = [...new Set(likeIt(key).flatMap((child) => child.values))].map(dialect.text);
    return `count(${column}) as filled_${at}, count(distinct ${column}) as distinct_${at},
      min(length(${column})) as shortest_${at},
      ${dialect.jsonList(column, `${column} in (${values.join(', ')})`)} as held_${at}`;
  });
  try {
    const fields = keys.map(({ position }) => position);
    const { result } = await parent.read(db, { fields }, ({ relation }) =>
      query(`select ${selected.join(', ')} from ${relation} as own`),
    );
    return keys.flatMap((key, at) => {
      const figure = (name: string): number => Number(result[0]?.[`${name}_${at}`]);
      const facts = { ...key, distinct: figure('distinct'), maxLength: figure('shortest') };
      if (facts.distinct < NEARLY_UNIQUE * figure('filled')) return [];
      if (countsFromOne({ ...facts, isNumber: key.form === '9' })) return [];
      const held = new Set(textsIn(result[0]?.[`held_${at}`]));
      const isHeld = ({ values }: Field): boolean =>
        values.filter((value) => held.has(value)).length >= MOSTLY * values.length;
      return likeIt(key)
        .filter(isHeld)
        .map((child): [Field, Field] => [child, key]);
    });
  } catch (error) {
    if (isLastingFailure(error)) return [];
    throw error;
  }
}

function withForeignKeys(
  tables: readonly SourceTable[],
  found: ReadonlyMap<Field, Field>,
): SourceTable[] {
  const byTable = new Map(
    groupBy([...found], ([{ table }]) => table).map((own) => [own[0][0].table, own]),
  );
  return tables.map((table) => {
    const added = byTable.get(table.name)?.map(([child, key]) => ({
      columns: [child.name],
      table: key.table,
      referenced: [key.name],
    }));
    return added ? { ...table, foreignKeys: [...(table.foreignKeys ?? []), ...added] } : table;
  });
}

function nameOf({ name }: SourceTable): string {
  return name;
}
