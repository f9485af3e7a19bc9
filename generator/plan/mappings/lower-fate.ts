import { uniqBy } from 'es-toolkit/array';
import { fieldNamesOf, type Typed } from '../../../spec/expression/typed.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import type { Steps } from '../expressions/lowered.ts';
import { filtered } from '../staged-rows.ts';
import type { Branch, Scalar } from '../tree/nodes.ts';
import { call, choose } from '../tree/scalars.ts';
import type { LoweredFill } from './lowered-fill.ts';

/**
 * Why a row does not load, or undefined where every row does. A row that is left out on purpose is
 * not judged, and of the faults of another the first gives the reason.
 */
export function lowerFate(
  where: Typed | undefined,
  parts: readonly Omit<LoweredFill, 'value'>[],
  steps: Steps,
): Scalar | undefined {
  const branches = distinct([
    ...(where ? whereBranches(where, steps) : []),
    ...parts.flatMap(({ filters = [] }) => filters),
    ...parts.flatMap(({ faults }) => faults),
  ]);
  return branches.length > 0 ? choose(branches) : undefined;
}

function whereBranches(where: Typed, steps: Steps): Branch[] {
  const { value, faults } = lowerExpression(where, { steps, purpose: 'where' });
  const fields = fieldNamesOf(where).join(' and ');
  const reason = `the "where" condition ${fields && `on ${fields} `}is not met`;
  return [...faults, { when: call('is not true', value), result: filtered(reason) }];
}

/** A condition that was tested earlier cannot hold later. */
function distinct(branches: readonly Branch[]): Branch[] {
  return uniqBy(branches, ({ when }) => JSON.stringify(when));
}
