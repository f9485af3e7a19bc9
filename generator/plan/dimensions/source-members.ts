import { DATETIME, type FieldType, parseFieldType } from '../../../spec/target/field-type.ts';
import { KEY, KEYED_TRACE } from '../staged-rows.ts';
import { planRepeats } from '../tables/plan-repeats.ts';
import { unionRows } from '../tables/union-rows.ts';
import type { Scalar, TableName } from '../tree/nodes.ts';
import { selectFrom } from '../tree/queries.ts';
import { all, call, collated, column, converted, equal } from '../tree/scalars.ts';
import { AT, type Dimension } from './dimension.ts';
import { sameMember, UNDATED } from './member-tables.ts';

export interface SourceMembers {
  /** At most one row for each `KEY` and `AT`. */
  readonly rows: TableName;
  readonly dropped: readonly TableName[];
}

/** What the mappings say now. A row without a date has the time `UNDATED`. */
export function planSourceMembers(dimension: Dimension): SourceMembers {
  const { target, own, effective, given } = dimension;
  const timeOf = (values: ReadonlyMap<string, Scalar>): Scalar => {
    const date = effective && values.get(effective.name);
    if (!date) return UNDATED;
    return call('coalesce', converted(date, parseFieldType(effective.type), DATETIME), UNDATED);
  };
  const parts = own.map((part) => ({
    ...part,
    values: new Map([...part.values, [AT, timeOf(part.values)]]),
  }));
  const types = new Map<string, FieldType>([
    ...KEYED_TRACE,
    [AT, DATETIME],
    ...given.map(({ name, type }) => [name, type] as const),
  ]);
  const comment = `The rows for ${target.name} that have no fault of their own.`;
  const candidates = dimension.store('candidates', unionRows(parts, types), comment);

  const isDated = own.some(({ values }) => effective && values.has(effective.name));
  const repeats = planRepeats(
    target.name,
    {
      from: { table: candidates },
      names: [...types.keys()],
      content: (of) => given.map(({ name, type }) => collated(column(name, of), type)),
    },
    {
      label: isDated ? `key and ${effective?.name}` : 'key',
      columns: [KEY, AT],
      isPerSourceRow: false,
      filtersCopies: true,
    },
  );
  dimension.statements.push(...repeats.statements);
  const rows = dimension.store('source rows', selectFrom(repeats.rows, [...types.keys()]));
  return { rows, dropped: [repeats.dropped] };
}

export function sameTime(a: string, b: string): Scalar {
  return all(sameMember(a, b), equal(column(AT, a), column(AT, b)));
}
