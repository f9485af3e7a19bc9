import { fieldNamesOf, type Typed } from '../../../spec/expression/typed.ts';
import type { Branch, Scalar } from '../tree/nodes.ts';
import { all, call, isNotNull, text } from '../tree/scalars.ts';
import type { RowSteps } from './row-steps.ts';

/** A value, and the conditions under which it rejects its row, each with its reason. */
export interface Lowered {
  readonly value: Scalar;
  readonly faults: readonly Branch[];
  /** A quotient seldom is a decimal, so further arithmetic takes it as it came: 8 / 9 * 9 is 8. */
  readonly uncorrected?: Scalar;
}

export type Steps = Pick<RowSteps, 'field' | 'named'>;

/** For where a value can get no column of its own, and so is written out wherever it is used. */
export function inlineSteps(field: Steps['field']): Steps {
  return { field, named: (_wish, value) => value };
}

export interface Lowering {
  readonly steps: Steps;
  /** What the value is for, such as a target field. Each reason starts with it. */
  readonly purpose: string;
}

/** A reason names fields and never their content, so the ledger can be shared. */
export function fault({ purpose }: Lowering, when: Scalar, reason: string): Branch {
  return { when, result: text(`${purpose}: ${reason}`) };
}

export function jsonFault(context: Lowering, json: Scalar, subject: string): Branch {
  const isBroken = all(isNotNull(json), call('not', call('is json', json)));
  const reason = `${subject} is not JSON`;
  return fault(context, context.steps.named(reason, isBroken), reason);
}

/** What to call a value in a reason, or in the name of a column. */
export function subjectOf(...nodes: readonly Typed[]): string {
  const [first] = nodes;
  if (nodes.length === 1 && first?.kind === 'field') return first.name;
  const names = [...new Set(nodes.flatMap(fieldNamesOf))];
  return names.length > 0 ? `the value from ${names.join(' and ')}` : 'the value';
}
