import { asType } from '../../expression/convert.ts';
import { parseExpression } from '../../expression/parse.ts';
import { typeHeldBy } from '../../expression/shared-type.ts';
import { ExpressionError } from '../../expression/syntax.ts';
import type { Typed } from '../../expression/typed.ts';
import { fieldLookup } from '../../mapping/resolve/source-fields.ts';
import { typedExpression } from '../../mapping/resolve/typed-expression.ts';
import type { SourceField, SourceTable } from '../../mapping/spec.ts';
import type { Parameter } from '../relation.ts';
import { splitOrder } from '../step-expressions.ts';
import type { Action, Order, Rows } from './pipeline.ts';

/** What a step can name. */
export interface StepScope {
  readonly table: SourceTable;
  readonly parameters: readonly Parameter[];
  /** Throws a `StepError` for a name that stands for nothing. */
  readonly findRows: (name: string) => Rows;
}

/** What a step does, and the fields that it leaves. */
export interface StepResult {
  readonly actions: readonly Action[];
  readonly fields: readonly SourceField[];
}

/** A mistake in a step. One that lies in an expression has that text, and its place in `cause`. */
export class StepError extends Error {
  readonly text?: string;
  override readonly cause?: ExpressionError;

  constructor(message: string, text?: string, cause?: ExpressionError) {
    super(message);
    this.text = text;
    this.cause = cause;
  }
}

/** Does work on an expression, so that its mistakes name it. */
export function within<Result>(text: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ExpressionError ? new StepError(error.message, text, error) : error;
  }
}

export function typedIn(text: string, { table, parameters }: StepScope): Typed {
  return typedExpression(text, { findField: fieldLookup(table), source: table, parameters });
}

export function readValue(
  text: string,
  scope: StepScope,
  finish: (value: Typed) => Typed = (value) => value,
): Typed {
  return within(text, () => finish(typedIn(text, scope)));
}

export function readField(text: string, scope: StepScope): Typed & { kind: 'field' } {
  return within(text, () => {
    const value = typedIn(text, scope);
    if (value.kind === 'field') return value;
    throw new ExpressionError('This must be a field. Work it out in a "derive" step first.', value);
  });
}

/** Values that put rows into groups. Dates are equal as dates, and codes only as they are written. */
export function readGrouping(texts: readonly string[], scope: StepScope): Typed[] {
  return texts.map((text) => readValue(text, scope, datesRead));
}

export function readOrder(items: readonly string[], scope: StepScope): Order[] {
  return items.map((item) => {
    const { expression, isDescending } = splitOrder(item);
    return { value: within(item, () => readOrdered(expression, scope)), isDescending };
  });
}

/** The value as it sorts: text is read as the date or number that it holds. */
export function readOrdered(text: string, scope: StepScope): Typed {
  const value = typedIn(text, scope);
  const held = typeHeldBy(value);
  if (held !== value.type) return asType(value, held);
  const isUnknown = value.kind === 'field' && held === 'text' && !value.isKnownText;
  if (!isUnknown || (text.includes('(') && parseExpression(text).kind === 'cast')) return value;
  const message = `It is not known what ${value.name} holds. Write cast(… as date), as number or as text.`;
  throw new ExpressionError(message, value);
}

export function datesRead(value: Typed): Typed {
  const held = typeHeldBy(value);
  return held.startsWith('date') ? asType(value, held) : value;
}
