import { declaredType } from '../../../spec/expression/value-type.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import type { Mart, MartField } from '../../../spec/warehouse/marts/resolve-mart.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { inlineSteps } from '../expressions/lowered.ts';
import { sortable } from '../relations/staged-input.ts';
import type { Column, Join, Scalar, Select } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  dayOf,
  integer,
  isNotNull,
  NOT_EMPTY,
  NULL,
} from '../tree/scalars.ts';
import { starColumn, starRows, type TableReader } from './star-rows.ts';

/** Leaves some of the origin's rows out. It names their fields with `starColumn`. */
interface Narrowing {
  readonly joins?: readonly Join[];
  readonly where?: Scalar;
}

const WEIGHT = '_weight';

export function groupedFields({ fields }: Mart): MartField[] {
  return fields.filter(({ field }) => !field.measure);
}

/** What a field that is grouped by holds for a row of the origin. */
export function groupValue({ field, path }: MartField): Scalar {
  if (!path) return NULL;
  const [from, to] = [parseFieldType(path.field.type), parseFieldType(field.type)];
  const value = starColumn(path);
  return from.kind === 'datetime' && to.kind === 'date' ? dayOf(value) : value;
}

/** The rows of an aggregate or a cohort, in the order of what they are grouped by. */
export function martQuery(mart: Mart, read: TableReader, narrowing: Narrowing = {}): Select {
  const star = starRows(
    mart.origin,
    [...mart.paths.values()].map(({ hops }) => hops),
    read,
  );
  const conditions = [star.where, condition(mart), narrowing.where].filter((each) => !!each);
  const [first, ...further] = mart.weights.map(starColumn);
  const weight = first && further.reduce((product, each) => call('*', product, each), first);
  const inputs = mart.fields.flatMap((each): Column[] => {
    const { name, measure } = each.field;
    return each.path
      ? [{ name, value: measure ? groupValue(each) : rounded(groupValue(each), each) }]
      : [];
  });
  const rows: Select = {
    kind: 'select',
    columns: [...inputs, { name: WEIGHT, value: weight ?? integer(1) }],
    from: star.from,
    joins: [...star.joins, ...(narrowing.joins ?? [])],
    where: conditions.length > 0 ? all(...conditions) : undefined,
  };

  const groupBy = groupedFields(mart).map(({ field }) => input(field));
  return {
    kind: 'select',
    columns: mart.fields.map((each) => ({
      name: each.field.name,
      value: each.field.measure ? rounded(measured(each, !!weight), each) : input(each.field),
    })),
    from: { query: rows, as: '_mart' },
    groupBy,
    having: groupBy.length > 0 ? undefined : NOT_EMPTY,
    orderBy: groupBy,
  };
}

function input({ name }: Pick<TargetField, 'name'>): Scalar {
  return column(name, '_mart');
}

/** A calculation that has no result makes the condition empty, and so leaves its row out. */
function condition({ where, paths }: Mart): Scalar | undefined {
  const steps = inlineSteps((name) => {
    const path = paths.get(name);
    return path ? starColumn(path) : NULL;
  });
  return where && lowerExpression(where, { steps, purpose: 'where' }).value;
}

function measured({ field, path }: MartField, isWeighted: boolean): Scalar {
  const [value, weight] = [input(field), input({ name: WEIGHT })];
  const type = path && declaredType(path.field.type);
  const weightedSum = call('decimal sum', call('*', value, weight));
  const weightedCount = call(
    'decimal sum',
    path ? choose([{ when: isNotNull(value), result: weight }], integer(0)) : weight,
  );
  switch (field.measure) {
    case 'count distinct':
      return call('count distinct', value);
    case 'min':
    case 'max':
      return call(field.measure, sortable(value, type));
    case 'sum':
      return isWeighted ? weightedSum : call(type === 'integer' ? 'sum' : 'decimal sum', value);
    case 'avg':
      return isWeighted ? call('/', weightedSum, weightedCount) : call('average', value);
    default:
      return isWeighted ? weightedCount : call('count', ...(path ? [value] : []));
  }
}

/** Databases round differently as they store a number, and a view does not round at all. */
function rounded(value: Scalar, { field, path }: MartField): Scalar {
  const type = parseFieldType(field.type);
  const isAsGiven = !field.measure && path?.field.type === field.type;
  if (type.kind !== 'decimal' || type.scale === undefined || isAsGiven) return value;
  return call('round', value, integer(type.scale));
}
