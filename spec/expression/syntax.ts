import type { Operation } from './operators.ts';
import type { Span } from './tokens.ts';
import type { ValueType } from './value-type.ts';

/** An expression as it was written. `case X when 1` has become `case when X = 1`. */
export type Expression = Span &
  (
    | { readonly kind: 'field'; readonly name: string }
    | { readonly kind: 'parameter'; readonly name: string }
    | { readonly kind: 'null' }
    /** A number, `true` and `false` keep their spelling. */
    | { readonly kind: 'literal'; readonly type: ValueType; readonly value: string }
    | { readonly kind: 'call'; readonly name: Operation; readonly args: readonly Expression[] }
    | {
        readonly kind: 'case';
        readonly branches: readonly { readonly when: Expression; readonly result: Expression }[];
        readonly otherwise?: Expression;
      }
    | {
        readonly kind: 'cast';
        readonly value: Expression;
        readonly type: ValueType;
        /** From `cast(X as date, 'DD/MM/YYYY')`. It goes before the field's own format. */
        readonly format?: string;
        /** `try_cast` gives no value where `cast` rejects the row. */
        readonly isLenient: boolean;
      }
  );

export function partsOf(node: Expression): readonly Expression[] {
  if (node.kind === 'call') return node.args;
  if (node.kind === 'cast') return [node.value];
  if (node.kind !== 'case') return [];
  const branches = node.branches.flatMap(({ when, result }) => [when, result]);
  return node.otherwise ? [...branches, node.otherwise] : branches;
}

/** A mistake in an expression, with its place. The message gives the remedy. */
export class ExpressionError extends Error {
  readonly span: Span;

  constructor(message: string, { start, end }: Span) {
    // It is shown as a problem and never traced, and a large spec may have a thousand.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
    this.span = { start, end };
  }
}
