import { fieldNamesOf, type Typed } from '../../../spec/expression/typed.ts';
import type { ResolvedStepOf } from '../../../spec/relations/resolve/pipeline.ts';
import type { Scalar } from '../tree/nodes.ts';
import {
  all,
  call,
  equal,
  integer,
  isNotNull,
  isNull,
  overGroup,
  passOn,
  rowNumber,
  text,
} from '../tree/scalars.ts';
import { cardinalityReason } from './cardinality.ts';
import type { Flow } from './flow.ts';
import { lowerPairTerm, splitEquality } from './join-terms.ts';
import { JoinedSide } from './joined-side.ts';
import { byContent, type StagedInput } from './staged-input.ts';

type Step = ResolvedStepOf<'join'>;

/**
 * Every kind of join is a left join, so that a row without a match is still there to be counted. A
 * row whose matches break the declared cardinality is rejected.
 */
export function lowerJoin(
  step: Step,
  flow: Flow,
  input: StagedInput,
  after: ReadonlySet<string>,
): void {
  const isTest = step.join === 'semi' || step.join === 'anti';
  const fansOut = !isTest && step.expect.endsWith('many');
  const isExclusive = !isTest && step.expect.startsWith('one');
  const read = step.terms.flatMap(({ condition }) => fieldNamesOf(condition));
  if (fansOut) flow.beforeFanOut([...after, ...read]);

  const { stretch } = flow;
  const { name } = step.rows.table;
  const purpose = `join with ${name}`;
  const side = new JoinedSide(step, flow, input, [...after, ...read]);
  const on: Scalar[] = [];
  let isByKeys = !fansOut && !isExclusive;
  for (const { reads, condition } of step.terms) {
    const pair = reads === 'both' ? splitEquality(condition, step.joined) : undefined;
    if (reads === 'left') on.push(stretch.value(condition, purpose));
    else if (reads === 'right') side.require(condition);
    else if (pair) on.push(equal(stretch.key(pair.left, purpose), side.key(pair.right)));
    else {
      const left = (value: Typed): Scalar => stretch.named(purpose, stretch.value(value, purpose));
      on.push(lowerPairTerm(condition, step.joined, { left, right: (value) => side.value(value) }));
      isByKeys = false;
    }
  }

  const brought = [...after].filter((field) => step.joined.has(field));
  const identity = isExclusive ? side.row() : undefined;
  // Where equal keys decide, the table can be counted by key first, which spares sorting the rows.
  const { table, found, columns } = side.finish(brought, isByKeys);
  const conditions = [...on, ...(isByKeys ? [] : stretch.goesOn())];
  const always = equal(integer(1), integer(1));
  stretch.extend({
    columns: passOn(columns),
    joins: [
      { kind: 'left', input: { table }, on: conditions.length > 0 ? all(...conditions) : always },
    ],
  });

  const broken = (when: Scalar, how: string): void =>
    stretch.reject([{ when, result: text(cardinalityReason(`${purpose}: ${how}`, step.expect)) }]);
  const counted = (by: Scalar): Scalar => stretch.named('matches', overGroup([by], 'count', found));
  const several = (count: Scalar): Scalar => call('>', count, integer(1));
  if (!isTest && !fansOut && !side.isUnique) {
    broken(several(isByKeys ? found : counted(stretch.row)), `several rows of ${name} match`);
  }
  if (identity) broken(several(counted(identity)), `several rows match the same row of ${name}`);

  const copies = byContent(stretch, brought);
  if (fansOut) flow.fannedOut(`several rows of ${name} match`, copies);
  else if (!isByKeys) {
    const copy = stretch.named('match', rowNumber([...copies, found], [stretch.row]));
    stretch.extend({ where: equal(copy, integer(1)) });
  }
  if (step.join === 'anti') {
    stretch.filter(isNotNull(found), step.reason ?? `a row of ${name} matches`);
  } else if (step.join !== 'left') {
    stretch.filter(isNull(found), step.reason ?? `no row of ${name} matches`);
  }
}
