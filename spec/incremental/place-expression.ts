import { ExpressionError } from '../expression/syntax.ts';
import type { Typed } from '../expression/typed.ts';
import { fieldLookup } from '../mapping/resolve/source-fields.ts';
import { typedExpression } from '../mapping/resolve/typed-expression.ts';
import type { SourceTable } from '../mapping/spec.ts';
import type { Parameter } from '../relations/relation.ts';
import type { Pipeline } from '../relations/resolve/pipeline.ts';

/** An expression, as the rows after the steps have it and as the first rows do. */
export interface Placed {
  readonly late?: Typed;
  readonly early?: Typed;
}

export interface Placing {
  /** With the steps of the relations that it starts from. */
  readonly input: Pipeline;
  readonly parameters: readonly Parameter[] | undefined;
  readonly complain: (message: string) => void;
}

/** One of the settings of `incremental` that hold expressions. */
interface Setting {
  readonly name: string;
  readonly convert: (value: Typed) => Typed;
  /** Says a late value in the words of the first rows. Without it, the setting is only read late. */
  readonly traceBack?: (value: Typed) => Typed | undefined;
}

/** A field that a step has dropped can still be named. */
export function placeExpression(text: string, setting: Setting, placing: Placing): Placed {
  const { input, parameters, complain } = placing;
  const readIn = (table: SourceTable): Typed | ExpressionError => {
    const source = table.isGuessed && input.steps.length === 0 ? undefined : table;
    try {
      const names = { findField: fieldLookup(source), source, parameters };
      return setting.convert(typedExpression(text, names));
    } catch (error) {
      if (error instanceof ExpressionError) return error;
      throw error;
    }
  };

  const late = readIn(input.table);
  if (!(late instanceof ExpressionError)) return { late, early: setting.traceBack?.(late) };
  const early = setting.traceBack && readIn(input.from.table);
  if (early && !(early instanceof ExpressionError)) return { early };
  complain(`In "${setting.name}" of "incremental": ${late.message}`);
  return {};
}
