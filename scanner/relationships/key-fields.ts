import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { firstValues } from '../../spec/disclosure/table-sketch.ts';
import { isLastingFailure } from '../../spec/failure.ts';
import { countsFromOne, NEARLY_UNIQUE } from '../../spec/relationships/key-facts.ts';
import { textsIn } from '../profile/batch.ts';
import { databaseOf, type SourceTable } from '../tables/source-table.ts';

// Which fields refer to a parent's key, as their first values show.

export interface Field {
  readonly table: string;
  readonly name: string;
  readonly position: number;
  /** From the first rows. */
  readonly values: readonly string[];
  /** What its values have in common, if they look like ids. */
  readonly form?: string;
}

const FEWEST_VALUES = 3;
const MOSTLY = 0.75;
const ID = /^(?=.*\d)(?!\d+([-/])\d\d?\1\d+$)[\w#/-]{4,64}$/;

export function fieldsOf({ name: table, fields, firstRows }: SourceTable): Field[] {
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

export function isDistinct({ values }: Field): boolean {
  return new Set(values).size === values.length;
}

/** The children whose first values are mostly in one of the keys, which are read in full. */
export async function fieldsHeldBy(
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
