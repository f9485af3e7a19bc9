import { findByName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetModel } from '../../../spec/target/target-model.ts';
import { hopOf } from '../../../spec/warehouse/marts/field-path.ts';
import type { Mart, MartField } from '../../../spec/warehouse/marts/resolve-mart.ts';
import type { Upkeep } from '../plan.ts';
import { stageTable } from '../staged-rows.ts';
import type { Input, Join, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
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
const RECORD = recordTable(PERIODS);
const MONTH_COLUMN = PERIODS.columns.filter(({ name }) => name === MONTH);

type Partly = Pick<Upkeep, 'sent' | 'apply'> & { readonly build: readonly Statement[] };

/** An aggregate by time. */
interface Timed {
  readonly mart: Mart;
  /** Those of its fields that make a period. */
  readonly fields: readonly MartField[];
  /** The field of its origin whose months change. */
  readonly timeField: TargetField;
  readonly months: NonNullable<Upkeep['months']>;
}

/** Undefined where the aggregate is not by time, or its origin does not tell which months changed. */
export function planPeriods(
  mart: Mart,
  { months }: Upkeep,
): ((isWhole: Scalar) => Partly) | undefined {
  const fields = groupedFields(mart).filter((each) => isOfTime(each, mart.model));
  const timeField = months && findByName(mart.origin.fields, months.field);
  if (!months || !timeField || fields.length === 0) return undefined;
  return (isWhole) => planPartly({ mart, fields, timeField, months }, isWhole);
}

function planPartly(timed: Timed, isWhole: Scalar): Partly {
  const { mart, months } = timed;
  const changed = stageTable(mart.table.name, 'changed months');
  const query: Select = {
    kind: 'select',
    columns: columns({ [MONTH]: column(months.column) }),
    from: { table: months.table },
    where: call('not', isWhole),
  };
  const comment = `Otherwise only those periods of ${mart.table.name} are rebuilt that the changed months have had rows in.`;
  return {
    build: [{ kind: 'store', table: changed, query }],
    sent: [{ table: changed, columns: MONTH_COLUMN }],
    apply: [
      { kind: 'delete', table: RECORD, where: all(isOf(mart), isWhole) },
      { kind: 'insert', table: RECORD, query: pairs(timed, isWhole) },
      { kind: 'insert', table: RECORD, query: newPairs(timed, changed), comment },
      ...rebuildStale(timed, changed),
    ],
  };
}

/** Each month and period that some of these rows of the origin have, as lines of the record. */
function pairs({ mart, fields, timeField }: Timed, where: Scalar): Select {
  const routes = fields.map(({ path }) => path?.hops ?? []);
  const { from, joins } = starRows(mart.origin, routes);
  const time = starColumn({ hops: [], field: timeField });
  const period = periodKey(fields.map(groupValue));
  const parts = columns({ y: call('year', time), m: call('month', time), [PERIOD]: period });
  const found: Select = { kind: 'select', distinct: true, columns: parts, from, joins, where };
  const month = call('make_date', column('y'), column('m'), integer(1));
  return {
    kind: 'select',
    columns: columns({ [OWNER]: text(mart.table.name), [MONTH]: month, [PERIOD]: column(PERIOD) }),
    from: { query: found, as: '_found' },
  };
}

/** Those of the changed months that the record lacks. */
function newPairs(timed: Timed, changed: TableName): Select {
  const on = sameKey(PERIODS.columns, '_pair', '_known');
  return {
    kind: 'select',
    columns: passOn(namesOf(PERIODS.columns), '_pair'),
    from: { query: pairs(timed, since(timed, { table: changed })), as: '_pair' },
    joins: [
      inMonths(changed, '_pair'),
      { kind: 'anti', input: { table: RECORD, as: '_known' }, on },
    ],
  };
}

/** A period is stale if a changed month has had rows in it. It is rebuilt from all of its months. */
function rebuildStale(timed: Timed, changed: TableName): Statement[] {
  const { mart, fields } = timed;
  const stale = recorded(mart, PERIOD, '_stale', inMonths(changed, '_stale_pair'));
  const isStale = (key: Scalar): Scalar => equal(key, column(PERIOD, '_stale'));
  const ifStale = (key: Scalar): Join => ({ kind: 'semi', input: stale, on: isStale(key) });
  const monthsRead = recorded(mart, MONTH, '_read', ifStale(column(PERIOD, '_read_pair')));

  const table = targetTable(mart.table.name);
  const ownPeriod = periodKey(fields.map(({ field }) => column(field.name, CHANGED_ROW)));
  const joins = [ifStale(periodKey(fields.map(groupValue)))];
  const query = martQuery(mart, inTarget, { joins, where: since(timed, monthsRead) });
  return [
    { kind: 'delete-matching', table, from: stale, on: isStale(ownPeriod) },
    { kind: 'insert', table, query },
  ];
}

/** One column of the aggregate's lines of the record. For `join`, they are called `<as>_pair`. */
function recorded(mart: Mart, name: string, as: string, join: Join): Input {
  const pair = `${as}_pair`;
  const query: Select = {
    kind: 'select',
    distinct: true,
    columns: passOn([name], pair),
    from: { table: RECORD, as: pair },
    joins: [join],
    where: isOf(mart, pair),
  };
  return { query, as };
}

function inMonths(months: TableName, of: string): Join {
  const on = sameKey(MONTH_COLUMN, of, '_months');
  return { kind: 'semi', input: { table: months, as: '_months' }, on };
}

/** The bound lets a database skip the partitions before the earliest of these months. */
function since({ timeField }: Timed, months: Input): Scalar {
  const time = starColumn({ hops: [], field: timeField });
  const earliest = selected(call('min', column(MONTH)), months);
  const to = parseFieldType(timeField.type);
  const bound = to.kind === 'date' ? earliest : conversion(earliest, 'date', to);
  return call('or', call('>=', time, bound), isNull(time));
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
