import { ExpressionError } from './syntax.ts';

/** For a mistake that lies in no expression. */
export const NOWHERE = { start: 0, end: 0 };

export function mistake(message: string): ExpressionError {
  return new ExpressionError(message, NOWHERE);
}
