import type { Aggregate } from '../../../engines/dialects/dialect.ts';
import type { Order as StepOrder, Summary } from '../../../spec/relations/resolve/pipeline.ts';
import type { Order, Scalar, Window } from '../tree/nodes.ts';
import { call, column, integer, rowNumber } from '../tree/scalars.ts';
import { sortable } from './staged-input.ts';
import type { Stretch } from './stretch.ts';

/** The column that a summary is made from, if it takes a value. */
export function summaryInput({ name, of, value }: Summary, stretch: Stretch): Scalar | undefined {
  if (!value) return undefined;
  const isCompared = of === 'count_distinct' || of === 'min' || of === 'max';
  if (isCompared) return stretch.key(value, name);
  return column(stretch.columnOf(`${name} input`, stretch.value(value, name)));
}

export function lowerOrder(order: readonly StepOrder[], stretch: Stretch): Order[] {
  return order.map(({ value, isDescending }) => {
    const sorted = sortable(stretch.key(value, 'order'), value.type);
    return isDescending ? { kind: 'descending', value: sorted } : sorted;
  });
}

export function aggregate(summary: Summary, input: Scalar | undefined): Scalar {
  if (summary.of === 'count_distinct' && input) return call('count distinct', input);
  return call(aggregateName(summary), ...argumentsOf(summary, input));
}

/** `ties` goes on from the window's order, for the values that must tell equal rows apart. */
export function windowValue(
  summary: Summary,
  input: Scalar | undefined,
  window: Window,
  ties: readonly Order[],
): Scalar {
  const { of, offset = 1 } = summary;
  const args = argumentsOf(summary, input);
  const { partitionBy } = window;
  const orderBy = window.orderBy.length > 0 ? [...window.orderBy, ...ties] : [];
  switch (of) {
    case 'row_number':
      return rowNumber(orderBy, partitionBy);
    case 'rank':
    case 'dense_rank':
      return { kind: 'window', name: of, args, ...window };
    case 'lag':
    case 'lead':
      return { kind: 'window', name: of, args: [...args, integer(offset)], partitionBy, orderBy };
    case 'first':
    case 'last':
      return { kind: 'window', name: `${of}_value`, args, partitionBy, orderBy };
    default: {
      const frame = orderBy.length > 0 ? 'up to this row' : undefined;
      return { kind: 'window', name: aggregateName(summary), args, partitionBy, orderBy, frame };
    }
  }
}

function aggregateName({ of, type }: Summary): Aggregate {
  if (of === 'sum') return type === 'integer' ? 'sum' : 'decimal sum';
  if (of === 'avg') return 'average';
  return of === 'min' || of === 'max' ? of : 'count';
}

function argumentsOf({ of, type }: Summary, input: Scalar | undefined): Scalar[] {
  if (!input) return [];
  return [of === 'min' || of === 'max' ? sortable(input, type) : input];
}
