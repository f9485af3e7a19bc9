import type { Operation } from '../../../spec/expression/operators.ts';
import type { Scalar } from '../tree/nodes.ts';
import { call, choose, equal, integer } from '../tree/scalars.ts';
import { fault, type Lowered, type Lowering } from './lowered.ts';

// Numbers are doubles, which are fast and have no fixed scale. Each decimal of up to 15 digits has
// a double of its own, and one operation misses the right one by less than half of the 15th digit.
// So moving each result to the decimal beside it gives decimal arithmetic: 1.15 * 100 is 115.

const ARITHMETIC: readonly Operation[] = ['+', '-', '*', '/', '%'];
const TOO_LARGE = 1e15;

export function isArithmetic(name: Operation): boolean {
  return ARITHMETIC.includes(name);
}

interface Calculation {
  readonly name: Operation;
  readonly inputs: readonly Scalar[];
  readonly result: Scalar;
  /** Whether an input is an `uncorrected` value. */
  readonly hasQuotient: boolean;
}

export function lowerDecimal(
  { name, inputs, result, hasQuotient }: Calculation,
  subject: string,
  context: Lowering,
): Lowered {
  const { steps } = context;
  // 100.1 - 100 is small, but has the error of its large operands.
  const operands = name === '*' || name === '/' ? [] : inputs;
  const size = steps.named(`${subject} size`, call('magnitude', result, ...operands));
  const decimal = steps.named(`${subject} in 15 digits`, call('in 15 digits', result, size));
  const value = call('if only noise differs', decimal, result, size);
  const reason = `${subject} is not a number of up to 15 digits before the point`;
  const faults = [fault(context, call('>=', size, integer(TOO_LARGE)), reason)];

  const [, divisor] = inputs;
  if (name === '%' && divisor) {
    const rest = steps.named(`${subject} rest`, value);
    const isWhole = equal(call('abs', rest), call('abs', divisor));
    return { value: choose([{ when: isWhole, result: integer(0) }], rest), faults };
  }
  const isQuotient = name === '/' || (name === '*' && hasQuotient);
  return { value, faults, uncorrected: isQuotient ? result : undefined };
}
