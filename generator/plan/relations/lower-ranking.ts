import { fieldNamesOf } from '../../../spec/expression/typed.ts';
import type { ResolvedStepOf } from '../../../spec/relations/resolve/pipeline.ts';
import { call, integer, rowNumber } from '../tree/scalars.ts';
import { byContent, partitionable } from './staged-input.ts';
import type { Stretch } from './stretch.ts';
import { lowerOrder, summaryInput, windowValue } from './summaries.ts';

type Fields = ReadonlySet<string>;

/** Rows that tie are taken in the order of the values that are read from them. */
export function lowerRanking(
  step: ResolvedStepOf<'pick' | 'window'>,
  stretch: Stretch,
  after: Fields,
): void {
  const per = step.per.map((value) => partitionable(stretch.key(value, 'per'), value.type));
  const orderBy = lowerOrder(step.order, stretch);
  const values = step.kind === 'window' ? step.values : [];
  const inputs = values.map((summary) => summaryInput(summary, stretch));
  const read = values.flatMap(({ value }) => (value ? fieldNamesOf(value) : []));
  const kept = [...after].filter((field) => !values.some(({ name }) => name === field));
  const ties = [...byContent(stretch, [...kept, ...read]), stretch.row];
  // Rows that have met their fate are in groups of their own.
  const fate = stretch.fate();
  const partitionBy = fate ? [...per, fate] : per;

  if (step.kind === 'pick') {
    const place = stretch.named('place', rowNumber([...orderBy, ...ties], partitionBy));
    stretch.filter(call('>', place, integer(1)), step.reason);
  }
  for (const [at, summary] of values.entries()) {
    const value = windowValue(summary, inputs[at], { partitionBy, orderBy }, ties);
    stretch.define(summary.name, value, summary.type);
  }
}
