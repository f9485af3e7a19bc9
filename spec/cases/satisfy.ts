import { fieldNamesOf, type Typed } from '../expression/typed.ts';
import { DAY_MS } from '../profile/axis.ts';
import type { Cell } from './test-case.ts';

/** Values for some of the fields that a condition reads. */
export type Assignment = readonly { readonly field: string; readonly value: Cell }[];

/** Steps from the literal to a value that makes the comparison true, and to one that makes it false. */
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  '=': [0, 1],
  in: [0, 1],
  '<>': [1, 0],
  'not in': [1, 0],
  '<': [-1, 0],
  '<=': [0, 1],
  '>': [1, 0],
  '>=': [0, -1],
  between: [0, -1],
};

/**
 * A guess at values that make the condition true, or not true. It knows comparisons of one field
 * with a literal, and its caller runs the load to see whether it was right.
 */
export function satisfy(
  condition: Typed,
  outcome: boolean,
  someValue: (field: string) => Cell,
): Assignment | undefined {
  if (condition.kind !== 'call') return undefined;
  const { name, args } = condition;
  const [subject, other] = args;
  if (!subject) return undefined;
  if (name === 'not') return satisfy(subject, !outcome, someValue);
  if (name === 'and' || name === 'or') {
    const parts = args.map((part) => satisfy(part, outcome, someValue));
    const needsAll = outcome === (name === 'and');
    return needsAll ? parts.flatMap((part) => part ?? []) : parts.find(Boolean);
  }

  const [field, second] = fieldNamesOf(subject);
  if (field === undefined || second !== undefined) return undefined;
  if (name === 'is null' || name === 'is not null') {
    return [{ field, value: outcome === (name === 'is null') ? null : someValue(field) }];
  }
  const literal = other && literalIn(other);
  const step = STEPS[name]?.[outcome ? 0 : 1];
  if (!other || !literal || step === undefined) return undefined;
  // A key keeps its usual value, so that references still find it.
  const usual = someValue(field);
  const wantsAnother = step !== 0 && ['=', '<>', 'in', 'not in'].includes(name);
  if (wantsAnother && !args.some((each) => literalIn(each) === usual)) {
    return [{ field, value: usual }];
  }
  return [{ field, value: stepped(literal, other, step) }];
}

function literalIn(value: Typed): Cell {
  if (value.kind === 'literal' || value.kind === 'parameter') return value.value;
  return value.kind === 'convert' ? literalIn(value.value) : null;
}

function stepped(literal: string, { type }: Typed, step: number): string {
  if (step === 0) return literal;
  if (type === 'integer' || type === 'number') return String(Number(literal) + step);
  if (type === 'boolean') return String(!/^true$/i.test(literal));
  if (!type.startsWith('date')) return 'other';
  return new Date(Date.parse(literal.slice(0, 10)) + step * DAY_MS).toISOString().slice(0, 10);
}
