import { parseFieldType } from '../../spec/target/field-type.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import {
  datesAmong,
  intervalsAmong,
  personFieldOf,
  personTableOf,
} from '../../spec/target/time-fields.ts';
import type { Scalar, Select } from '../plan/tree/nodes.ts';
import { call, collated, column, columns, integer } from '../plan/tree/scalars.ts';
import type { Check, CheckedTable, CheckScope, CountingQuery } from './check.ts';
import { countFailures, own, ownDay, ownRows } from './count-failures.ts';

// What only shows between the rows of one table.

export function primaryKeyCheck(checked: CheckedTable): CountingQuery[] {
  const key = checked.table.fields.filter((field) => field.primaryKey);
  return repeatsCheck(checked, key, { kind: 'primary key', fault: 'is not unique' });
}

/** Counts the rows that share these fields with another, among those that meet the condition. */
export function repeatsCheck(
  checked: CheckedTable,
  key: readonly TargetField[],
  { kind, fault, where }: Pick<Check, 'kind' | 'fault'> & { readonly where?: Scalar },
): CountingQuery[] {
  if (key.length === 0) return [];
  const { numbered } = checked;
  const rows = numbered && key.includes(numbered.field) ? numbered.known : checked.rows;
  const field = key.map(({ name }) => name).join(' and ');
  const checks = new Map([['failed', { kind, table: checked.table.name, field, fault }]]);
  if (!rows) return [{ checks }];

  const repeated: Select = {
    kind: 'select',
    columns: columns({ _rows: call('count') }),
    from: ownRows({ ...checked, rows }),
    where,
    groupBy: key.map((part) => collated(own(part), parseFieldType(part.type))),
    having: call('>', call('count'), integer(1)),
  };
  const query: Select = {
    kind: 'select',
    columns: columns({ failed: call('sum', column('_rows')) }),
    from: { query: repeated, as: '_repeated' },
  };
  return [{ query, checks }];
}

/**
 * Observation periods must have a day between them, as in DataQualityDashboard. A person can have
 * several plans at once. Of any other periods, a model does not say, so their overlap is reported.
 */
export function overlapCheck(checked: CheckedTable, { model }: CheckScope): CountingQuery[] {
  const { table, filled } = checked;
  const person = personTableOf(model);
  const owner = person && personFieldOf(table, person);
  const [period] = intervalsAmong(datesAmong(filled));
  if (!owner || !period || !/(?<!payer_plan_)periods?$/i.test(table.name)) return [];

  const isObserved = /observation_periods?$/i.test(table.name);
  const start = ownDay(period.start);
  const withEarlierEnd: Select = {
    kind: 'select',
    columns: columns({
      _start: start,
      _earlier_end: {
        kind: 'window',
        name: 'max',
        args: [ownDay(period.end)],
        partitionBy: [own(owner)],
        orderBy: [start, ownDay(period.end)],
        frame: 'before this row',
      },
    }),
    from: ownRows(checked),
  };
  const gap = call('days_between', column('_earlier_end'), column('_start'));
  const test = isObserved
    ? ({
        kind: 'overlapping periods',
        fault: 'is in another period of the person, or on the day after it',
        fails: call('<=', gap, integer(1)),
      } as const)
    : ({
        kind: 'other overlap',
        fault: 'is in another period of the person',
        fails: call('<', gap, integer(0)),
      } as const);
  const from = { query: withEarlierEnd, as: '_periods' };
  return countFailures(checked, [{ ...test, field: period.start }], from);
}
