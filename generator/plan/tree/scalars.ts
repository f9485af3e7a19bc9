import type { Aggregate, SqlOperation } from '../../../engines/dialects/dialect.ts';
import type { ValueType } from '../../../spec/expression/value-type.ts';
import { valueTypeOf } from '../../../spec/expression/value-type.ts';
import type { FieldType } from '../../../spec/target/field-type.ts';
import { DATE } from '../../../spec/target/field-type.ts';
import { flagText } from '../../../spec/warehouse/flag-text.ts';
import type { Branch, Column, Order, Scalar } from './nodes.ts';

export const NULL: Scalar = { kind: 'null' };

export function column(name: string, of?: string): Scalar {
  return { kind: 'column', name, of };
}

export function text(value: string): Scalar {
  return { kind: 'literal', type: 'text', value };
}

export function integer(value: number): Scalar {
  return { kind: 'literal', type: 'integer', value: String(value) };
}

/** `value` must be one that `isLiteralOf` accepts. */
export function literal(value: string | null, type: FieldType): Scalar {
  if (value === null) return { kind: 'null', type };
  return { kind: 'literal', type: valueTypeOf(type), value };
}

export function call(name: SqlOperation, ...args: Scalar[]): Scalar {
  return { kind: 'call', name, args };
}

export function isNull(value: Scalar): Scalar {
  return call('is null', value);
}

export function isNotNull(value: Scalar): Scalar {
  return call('is not null', value);
}

export function equal(a: Scalar, b: Scalar): Scalar {
  return call('=', a, b);
}

export const NEVER = equal(integer(0), integer(1));

/** For `having`. Without groups, SQL would give one row even for no rows. */
export const NOT_EMPTY = call('>', call('count'), integer(0));

export function all(...conditions: Scalar[]): Scalar {
  const [only, second] = conditions;
  return only && !second ? only : call('and', ...conditions);
}

export function choose(branches: readonly Branch[], otherwise?: Scalar): Scalar {
  return branches.length > 0 ? { kind: 'case', branches, otherwise } : (otherwise ?? NULL);
}

/** Columns from an object whose keys are Warren's own names. */
export function columns(values: Readonly<Record<string, Scalar>>): Column[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}

/** Columns that keep their names. */
export function passOn(names: readonly string[], of?: string): Column[] {
  return names.map((name) => ({ name, value: column(name, of) }));
}

export function isConstant({ kind }: Scalar): boolean {
  return kind === 'literal' || kind === 'null';
}

export function conversion(value: Scalar, from: ValueType, to: FieldType): Scalar {
  return { kind: 'convert', value, from, to };
}

/** From one stored type to another, unless they are of one kind. */
export function converted(value: Scalar, from: FieldType, to: FieldType): Scalar {
  return from.kind === to.kind ? value : conversion(value, valueTypeOf(from), to);
}

export function dayOf(value: Scalar, from: ValueType = 'datetime'): Scalar {
  return from === 'date' ? value : conversion(value, from, DATE);
}

export function today(): Scalar {
  return dayOf(call('now'));
}

/** Text by its bytes, so that every database sorts and tells it apart alike. */
export function collated(value: Scalar, { kind }: FieldType): Scalar {
  return kind === 'text' ? call('by bytes', value) : value;
}

export function flagLiteral(isOn: boolean, type: FieldType): Scalar {
  return literal(flagText(isOn, type), type);
}

/** A flag is a boolean or a whole number. */
export function isSet(flag: Scalar, { kind }: FieldType): Scalar {
  return kind === 'boolean' ? flag : call('<>', flag, integer(0));
}

export function rowNumber(orderBy: readonly Order[], partitionBy: readonly Scalar[] = []): Scalar {
  return { kind: 'row-number', partitionBy, orderBy };
}

/** An aggregate over all the rows that have the same values as this one in `partitionBy`. */
export function overGroup(
  partitionBy: readonly Scalar[],
  name: Aggregate,
  ...args: Scalar[]
): Scalar {
  return { kind: 'window', name, args, partitionBy, orderBy: [] };
}
