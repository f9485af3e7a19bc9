import { findByName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetModel } from '../../../spec/target/target-model.ts';
import { hopOf } from '../../../spec/warehouse/marts/field-path.ts';
import type { Mart, MartField } from '../../../spec/warehouse/marts/resolve-mart.ts';
import type { Upkeep } from '../plan.ts';
import { stageTable } from '../staged-rows.ts';
import type { Input, Join, Scalar, Select, Statement } from '../tree/nodes.ts';
import { CHANGED_ROW } from '../tree/nodes.ts';
import { selected } from '../tree/queries.ts';
import {
  all,
  call,
  column,
  columns,
  conversion,
  equal,
  integer,
  isNull,
  passOn,
  text,
} from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { sameKey } from '../upkeep/changes.ts';
import { OWNER, recordTable } from '../upkeep/kept-records.ts';
import { isOf, PERIODS } from './aggregate-records.ts';
import { groupedFields, groupValue, martQuery } from './mart-query.ts';
import { inTarget, starColumn, starRows } from './star-rows.ts';

// An aggregate's periods need not be its origin's months: it may count by year, or by another date.
// So a record pairs the two, and a changed month rebuilds each period that it has had rows in.

const [MONTH, PERIOD] = ['month_start', 'period_key'];
const MONTH_COLUMN = PERIODS.columns.filter(({ name }) => name === MONTH);

type Partly = Pick<Upkeep, 'sent' | 'apply'> & { readonly build: readonly Statement[] };

/** Undefined where the aggregate is not by time, or its origin does not tell which months changed. */
export function planPeriods(
  mart: Mart,
  { months }: Upkeep,
): ((isWhole: Scalar) => Partly) | undefined {
  const fields = groupedFields(mart).filter((each) => isOfTime(each, mart.model));
  const timeField = months && findByName(mart.origin.fields, months.field);
  if (!months || !timeField || fields.length === 0) return undefined;

  const { name } = mart.table;
  const changed = stageTable(name, 'changed months');
  const time = starColumn({ hops: [], field: timeField });
  const period = periodKey(fields.map(groupValue));
  /** The bound lets a database skip the partitions of earlier months. */
  const since = (from: Input): Scalar => {
    const earliest = selected(call('min', column(MONTH)), from);
    const to = parseFieldType(timeField.type);
    const bound = to.kind === 'date' ? earliest : conversion(earliest, 'date', to);
    return call('or', call('>=', time, bound), isNull(time));
  };

  const pairs = (where: Scalar): Select => {
    const { from, joins } = starRows(
      mart.origin,
      fields.map(({ path }) => path?.hops ?? []),
    );
    const parts = { y: call('year', time), m: call('month', time), [PERIOD]: period };
    const found: Select = {
      kind: 'select',
      distinct: true,
      columns: columns(parts),
      from,
      joins,
      where,
    };
    const month = call('make_date', column('y'), column('m'), integer(1));
    return {
      kind: 'select',
      columns: columns({ [OWNER]: text(name), [MONTH]: month, [PERIOD]: column(PERIOD) }),
      from: { query: found, as: '_found' },
    };
  };
  const record = recordTable(PERIODS);
  const inChangedMonth = (of: string): Join => ({
    kind: 'semi',
    input: { table: changed, as: '_months' },
    on: sameKey(MONTH_COLUMN, of, '_months'),
  });
  const remembered = (selected: string, as: string, join: Join): Input => ({
    as,
    query: {
      kind: 'select',
      distinct: true,
      columns: passOn([selected], `${as}_pair`),
      from: { table: record, as: `${as}_pair` },
      joins: [join],
      where: isOf(mart, `${as}_pair`),
    },
  });
  const stale = remembered(PERIOD, '_stale', inChangedMonth('_stale_pair'));
  const isStale = (key: Scalar): Join & { on: Scalar } => ({
    kind: 'semi',
    input: stale,
    on: equal(key, column(PERIOD, '_stale')),
  });
  const monthsRead = remembered(MONTH, '_read', isStale(column(PERIOD, '_read_pair')));
  const newPairs: Select = {
    kind: 'select',
    columns: passOn(namesOf(PERIODS.columns), '_pair'),
    from: { query: pairs(since({ table: changed })), as: '_pair' },
    joins: [
      inChangedMonth('_pair'),
      {
        kind: 'anti',
        input: { table: record, as: '_known' },
        on: sameKey(PERIODS.columns, '_pair', '_known'),
      },
    ],
  };
  const ownPeriod = periodKey(fields.map(({ field }) => column(field.name, CHANGED_ROW)));

  return (isWhole) => ({
    build: [
      {
        kind: 'store',
        table: changed,
        query: {
          kind: 'select',
          columns: columns({ [MONTH]: column(months.column) }),
          from: { table: months.table },
          where: call('not', isWhole),
        },
      },
    ],
    sent: [{ table: changed, columns: MONTH_COLUMN }],
    apply: [
      { kind: 'delete', table: record, where: all(isOf(mart), isWhole) },
      { kind: 'insert', table: record, query: pairs(isWhole) },
      {
        kind: 'insert',
        table: record,
        query: newPairs,
        comment: `Otherwise only those periods of ${name} are rebuilt that the changed months have had rows in.`,
      },
      { kind: 'delete-matching', table: targetTable(name), from: stale, on: isStale(ownPeriod).on },
      {
        kind: 'insert',
        table: targetTable(name),
        query: martQuery(mart, inTarget, { joins: [isStale(period)], where: since(monthsRead) }),
      },
    ],
  });
}

/** A date of the origin, or a part of one. A number with decimals is spelled by its type, so it is no part. */
function isOfTime({ field, path }: MartField, model: TargetModel): boolean {
  const { kind } = parseFieldType(field.type);
  const [hop, further] = path?.hops ?? [];
  if (kind === 'float' || kind === 'decimal' || further) return false;
  const joined = hop ?? (path && hopOf(path.field, model));
  return joined ? joined.table.kind === 'calendar' : kind === 'date' || kind === 'datetime';
}

function periodKey(values: readonly Scalar[]): Scalar {
  const parts = values.map((value) => call('coalesce', call('as text', value), text('-')));
  return parts.reduce((key, part) => call('||', call('||', key, text('|')), part));
}
