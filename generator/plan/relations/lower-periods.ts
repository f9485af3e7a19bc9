import { fieldNamesOf } from '../../../spec/expression/typed.ts';
import { LIMITS } from '../../../spec/limits/limits.ts';
import { type ResolvedStepOf, valuesOfStep } from '../../../spec/relations/resolve/pipeline.ts';
import { type Keep, monthBounds, monthsSinceZero } from '../expressions/lower-dates.ts';
import { fault, subjectOf } from '../expressions/lowered.ts';
import { digitTables } from '../tree/digits.ts';
import type { Scalar } from '../tree/nodes.ts';
import { all, call, choose, column, integer, isNull } from '../tree/scalars.ts';
import type { Flow } from './flow.ts';
import type { Stretch } from './stretch.ts';

type Step = ResolvedStepOf<'periods'>;

/** Longer than a life, and far short of a placeholder such as 9999-12-31. */
const MOST_YEARS = LIMITS.periods.most;
const MOST_PERIODS = { day: Math.ceil(MOST_YEARS * 365.25), month: MOST_YEARS * 12 };

export function lowerPeriods(step: Step, flow: Flow, after: ReadonlySet<string>): void {
  flow.beforeFanOut([...after, ...valuesOfStep(step).flatMap(fieldNamesOf)]);
  const { stretch } = flow;
  const keep: Keep = (value) => stretch.named('period', value);
  const { first, further } = readSpan(step, stretch, keep);
  // A row that has met its fate stays one row.
  const last = keep(choose([{ when: all(...stretch.goesOn()), result: further }], integer(0)));

  // Place by place, so that the work grows with the rows that come out, and not with the limit.
  let number = integer(0);
  const count = MOST_PERIODS[step.every] + 1;
  for (const { name, input } of digitTables(count, () => stretch.newName('digit'))) {
    const [value, sum] = [call('plus', number, column(name)), stretch.newName('period number')];
    const joins = [{ kind: 'cross', input } as const];
    stretch.extend({ columns: [{ name: sum, value }], joins, where: call('<=', value, last) });
    number = column(sum);
  }

  const day = call('add_days', first, number);
  const [start, end] = step.every === 'day' ? [day, day] : monthBounds(first, number, keep);
  stretch.define(step.start, start, 'date');
  stretch.define(step.end, end, 'date');
  flow.fannedOut(`the row spans several ${step.every}s`, [number]);
}

/** `further` counts the periods after the first. */
function readSpan(step: Step, stretch: Stretch, keep: Keep): Record<'first' | 'further', Scalar> {
  const first = stretch.key(step.from, 'periods');
  const last = keep(call('coalesce', stretch.key(step.to, 'periods'), first));
  const further = keep(
    step.every === 'day'
      ? call('days_between', first, last)
      : call('minus', monthsSinceZero(last), monthsSinceZero(first)),
  );
  const context = stretch.lowering('periods');
  const [from, to] = [subjectOf(step.from), subjectOf(step.to)];
  const isTooLong = call('>', further, integer(MOST_PERIODS[step.every]));
  stretch.reject([
    fault(context, isNull(first), `${from} is empty`),
    fault(context, call('<', last, first), `${to} is before ${from}`),
    fault(context, isTooLong, `${to} is more than ${MOST_YEARS} years after ${from}`),
  ]);
  return { first, further };
}
