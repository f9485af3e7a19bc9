import { declaredType } from '../../spec/expression/value-type.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import type { Input, Join, Scalar } from '../plan/tree/nodes.ts';
import { call, choose, column, dayOf, integer } from '../plan/tree/scalars.ts';
import type { CheckedTable, CheckKind, CountingQuery } from './check.ts';

const OWN = '_own';

export interface RowTest {
  readonly kind: CheckKind;
  readonly field: TargetField;
  readonly fault: string;
  readonly fails: Scalar;
  /** What `fails` reads beside the row. It matches one row at most, and tests may share it. */
  readonly join?: Join;
}

/** A field of the row that is tested. */
export function own(field: TargetField): Scalar {
  return column(field.name, OWN);
}

/** Of a date or a datetime. */
export function ownDay(field: TargetField): Scalar {
  return dayOf(own(field), declaredType(field.type));
}

export function ownRows({ rows }: CheckedTable): Input {
  return { query: rows, as: OWN };
}

/** All the tests in one pass over the rows. */
export function countFailures(
  checked: CheckedTable,
  tests: readonly RowTest[],
  from: Input = ownRows(checked),
): CountingQuery[] {
  if (tests.length === 0) return [];
  const nameOf = (index: number): string => `failed_${index}`;
  const columns = tests.map(({ fails }, index) => ({
    name: nameOf(index),
    value: call('count', choose([{ when: fails, result: integer(1) }])),
  }));
  const joins = [...new Set(tests.flatMap(({ join }) => join ?? []))];
  const checks = new Map(
    tests.map(({ kind, field, fault }, index) => [
      nameOf(index),
      { kind, table: checked.table.name, field: field.name, fault },
    ]),
  );
  return [{ query: { kind: 'select', columns, from, joins }, checks }];
}
