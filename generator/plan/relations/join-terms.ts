import { fieldNamesOf, type Typed } from '../../../spec/expression/typed.ts';
import { sideOf } from '../../../spec/relations/resolve/resolve-join.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { inlineSteps } from '../expressions/lowered.ts';
import type { Scalar } from '../tree/nodes.ts';
import { NULL } from '../tree/scalars.ts';

type Joined = ReadonlyMap<string, string>;

/** The two sides of a term such as `PATIENT = p.Id`, which a database can join by hashing. */
export function splitEquality(
  term: Typed,
  joined: Joined,
): { left: Typed; right: Typed } | undefined {
  if (term.kind !== 'call' || term.name !== '=') return undefined;
  const left = term.args.find((arg) => sideOf(arg, joined) === 'left');
  const right = term.args.find((arg) => sideOf(arg, joined) === 'right');
  return left && right && { left, right };
}

/**
 * Any other term that reads both tables. Whatever reads only one of them is worked out before the
 * join, once for each row, where a value that cannot be read can still reject its own row.
 */
export function lowerPairTerm(
  term: Typed,
  joined: Joined,
  sides: Readonly<Record<'left' | 'right', (value: Typed) => Scalar>>,
): Scalar {
  const values: Scalar[] = [];
  const hoist = (node: Typed): Typed => {
    if (fieldNamesOf(node).length === 0) return node;
    const side = sideOf(node, joined);
    if (side !== 'both') {
      const { type, start, end } = node;
      const name = String(values.push(sides[side](node)) - 1);
      return { kind: 'field', name, type, holds: type, storedAs: type, start, end };
    }
    if (node.kind === 'call') return { ...node, args: node.args.map(hoist) };
    if (node.kind === 'convert') return { ...node, value: hoist(node.value) };
    if (node.kind !== 'case') return node;
    const branches = node.branches.map(({ when, result }) => ({
      when: hoist(when),
      result: hoist(result),
    }));
    return { ...node, branches, otherwise: node.otherwise && hoist(node.otherwise) };
  };
  const steps = inlineSteps((name) => values[Number(name)] ?? NULL);
  return lowerExpression(hoist(term), { steps, purpose: 'on' }).value;
}
