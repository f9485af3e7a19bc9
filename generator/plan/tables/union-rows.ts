import type { FieldType } from '../../../spec/target/field-type.ts';
import type { StagedRows } from '../staged-rows.ts';
import type { Query, Scalar, Select } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { isConstant, literal } from '../tree/scalars.ts';

/** Those of the columns that some of the rows have. */
export function presentColumns(
  parts: readonly StagedRows[],
  types: Iterable<readonly [string, FieldType]>,
): Map<string, FieldType> {
  return new Map([...types].filter(([name]) => parts.some(({ values }) => values.has(name))));
}

/** The value that every row has in the field, if it is a constant. */
export function sharedConstant(parts: readonly StagedRows[], name: string): Scalar | undefined {
  const [first, ...others] = parts.map(({ values }) => values.get(name));
  if (!first || !isConstant(first)) return undefined;
  return others.every((each) => JSON.stringify(each) === JSON.stringify(first)) ? first : undefined;
}

/** The rows of several mappings as one table. A column that one lacks is null there. */
export function unionRows(
  parts: readonly StagedRows[],
  types: ReadonlyMap<string, FieldType>,
): Query {
  const selects = parts.map(
    ({ table, values, where }): Select => ({
      kind: 'select',
      columns: [...types].map(([name, type]) => ({
        name,
        value: values.get(name) ?? literal(null, type),
      })),
      from: { table },
      where,
    }),
  );
  return unionOf(selects);
}
