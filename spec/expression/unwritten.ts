import type { Operation } from './operators.ts';
import { ExpressionError } from './syntax.ts';
import type { Span } from './tokens.ts';
import type { Typed } from './typed.ts';
import type { ValueType } from './value-type.ts';

// What Warren makes itself has no place in any text that the user wrote.

export const NOWHERE: Span = { start: 0, end: 0 };

export function typedLiteral(value: string | null, type: ValueType = 'text'): Typed {
  return { kind: 'literal', type, value, ...NOWHERE };
}

/** The arguments must have the types that the operation takes. */
export function typedCall(name: Operation, type: ValueType, args: readonly Typed[]): Typed {
  return { kind: 'call', name, args, type, ...NOWHERE };
}

/** A mistake in a rule that lies in none of its expressions. */
export function mistake(message: string): ExpressionError {
  return new ExpressionError(message, NOWHERE);
}
