import type { ValueType } from '../../../spec/expression/value-type.ts';
import type { RowInput } from '../expressions/row-steps.ts';
import { MAP_COLUMNS } from '../mappings/lower-fill.ts';
import { nameGiver } from '../names.ts';
import { FATE, ID, KEY, ROW, TRACE } from '../staged-rows.ts';
import type { Scalar, Select, TableName } from '../tree/nodes.ts';
import { call, choose, column, equal, integer, passOn } from '../tree/scalars.ts';

/** Rows that a step or a mapping can read. */
export interface StagedInput extends RowInput {
  /** By field. One that is not listed is text. */
  readonly types: ReadonlyMap<string, ValueType>;
  /** A field in which no two rows have the same value. */
  readonly unique?: string;
  /** Where the rows are merged groups: each member's `KEY`, with its group's `ROW`. */
  readonly memberKeys?: TableName;
}

/** How many rows a group was made from. */
export const MEMBERS = '_members';
/** The number of the row that a fan-out copied. */
export const COPY_OF = '_copy_of';
export const UNION_PART = '_union_part';

/** No field's column has one of these names. */
export const RESERVED_COLUMNS: readonly string[] = [
  ...TRACE.keys(),
  KEY,
  ID,
  FATE,
  MEMBERS,
  COPY_OF,
  UNION_PART,
  ...Object.values(MAP_COLUMNS),
  'rowid',
];

/** By field, a column that is named like it. */
export function columnsFor(fields: Iterable<string>): Map<string, string> {
  const newName = nameGiver(RESERVED_COLUMNS);
  return new Map([...fields].map((field) => [field, newName(field)]));
}

/** The input's `ROW` and its columns. */
export function selectAll({ table, row, columns }: RowInput): Select {
  const held = passOn([...new Set(columns.values())]);
  return { kind: 'select', columns: [{ name: ROW, value: row }, ...held], from: { table } };
}

/** The value as every database sorts it alike. */
export function sortable(value: Scalar, type: ValueType | undefined): Scalar {
  if (type === 'boolean') return asDigit(value);
  return (type ?? 'text') === 'text' ? call('by bytes', value) : value;
}

/** The value as every database can partition a window by it. */
export function partitionable(value: Scalar, type: ValueType | undefined): Scalar {
  return type === 'number' ? call('as partition', value) : value;
}

/** The order of the rows' values in these fields, which no database's own order can change. */
export function byContent(
  { columns, types }: Pick<StagedInput, 'columns' | 'types'>,
  fields: Iterable<string> = columns.keys(),
): Scalar[] {
  const wanted = new Set(fields);
  return [...columns]
    .filter(([field]) => wanted.has(field))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([field, held]) => sortable(column(held), types.get(field)));
}

/** As an aggregate: the value of a group in which only one row has one. */
export function onlyValue(value: Scalar, type: ValueType | undefined): Scalar {
  const least = call('min', sortable(value, type));
  return type === 'boolean' ? equal(least, integer(1)) : least;
}

function asDigit(condition: Scalar): Scalar {
  return choose([
    { when: condition, result: integer(1) },
    { when: call('not', condition), result: integer(0) },
  ]);
}
