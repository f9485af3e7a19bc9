import { namesOf } from '../../../spec/names/named.ts';
import { DATETIME, type FieldType, parseFieldType } from '../../../spec/target/field-type.ts';
import { FATE, filtered, KEY, MAPPING, PART, ROW, sameRow, TRACE } from '../staged-rows.ts';
import { planRepeats } from '../tables/plan-repeats.ts';
import { unionRows } from '../tables/union-rows.ts';
import type { Scalar, Select, TableName } from '../tree/nodes.ts';
import { all, call, choose, column, columns, equal, passOn } from '../tree/scalars.ts';
import { differsIn } from '../upkeep/changes.ts';
import { AT, type Dimension } from './dimension.ts';
import { converted, sameMember, UNDATED } from './member-tables.ts';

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
    ...[...TRACE].filter(([name]) => [MAPPING, ROW, PART, KEY].includes(name)),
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
      content: (of) =>
        given.map(({ name, type }) =>
          type.kind === 'text' ? call('by bytes', column(name, of)) : column(name, of),
        ),
    },
    {
      label: isDated ? `key and ${effective?.name}` : 'key',
      columns: [KEY, AT],
      isPerSourceRow: false,
    },
  );
  dimension.statements.push(...repeats.statements);
  const rows = dimension.store('source rows', {
    kind: 'select',
    columns: passOn([...types.keys()]),
    from: { table: repeats.rows },
  });

  const isOther = differsIn(namesOf(given), '_repeat', '_first');
  const fates: Select = {
    kind: 'select',
    columns: [
      ...passOn([MAPPING, ROW, PART], '_repeat'),
      ...columns({
        [FATE]: choose(
          [{ when: isOther, result: column(FATE, '_dropped') }],
          filtered('it says the same as another row'),
        ),
      }),
    ],
    from: { table: candidates, as: '_repeat' },
    joins: [
      {
        kind: 'inner',
        input: { table: repeats.dropped, as: '_dropped' },
        on: sameRow('_repeat', '_dropped'),
      },
      { kind: 'inner', input: { table: rows, as: '_first' }, on: sameTime('_repeat', '_first') },
    ],
  };
  return { rows, dropped: [dimension.store('repeats', fates, 'An exact repeat loses nothing.')] };
}

export function sameTime(a: string, b: string): Scalar {
  return all(sameMember(a, b), equal(column(AT, a), column(AT, b)));
}
