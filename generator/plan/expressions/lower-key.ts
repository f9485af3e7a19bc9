import type { Typed } from '../../../spec/expression/typed.ts';
import type { Scalar } from '../tree/nodes.ts';
import { call, NULL, text } from '../tree/scalars.ts';
import { trimmed } from './lower-conversion.ts';
import { lowerExpression } from './lower-expression.ts';
import type { Lowered, Lowering } from './lowered.ts';

/**
 * A natural key as one text, which is null if any part is empty. Parts are joined by `|`, and
 * escaped so that no two keys give the same text.
 */
export function lowerKey(parts: readonly Typed[], context: Lowering): Lowered {
  const lowered = parts.map((part) => {
    const { value, faults } = lowerExpression(part, context);
    return { value: trimmed(part, value, context.steps), faults };
  });
  const faults = lowered.flatMap((part) => part.faults);
  const values = lowered.map((part) => part.value);
  if (values.length <= 1) return { value: values[0] ?? NULL, faults };

  const separated = values.flatMap((value) => [text('|'), escaped(value)]).slice(1);
  return {
    value: context.steps.named(`${context.purpose} text`, call('||', ...separated)),
    faults,
  };
}

export function escaped(part: Scalar): Scalar {
  const withBackslashes = call('replace', part, text('\\'), text('\\\\'));
  return call('replace', withBackslashes, text('|'), text('\\|'));
}
