import { convert } from '../../expression/convert.ts';
import type { Operation } from '../../expression/operators.ts';
import type { Typed } from '../../expression/typed.ts';
import { typedCall, typedLiteral } from '../../expression/unwritten.ts';
import { parseFieldType } from '../../target/field-type.ts';
import type { TargetField, TargetTable } from '../../target/target-model.ts';
import { naturalKeysOf } from './dimension-fields.ts';

/**
 * What a natural key field holds for a key: a table's only such field has all of it, and several have
 * a part each. Undefined where they cannot be paired. Throws an `ExpressionError` if it cannot fit.
 */
export function naturalKeyValue(
  field: TargetField,
  table: TargetTable,
  key: readonly Typed[],
): Typed | undefined {
  const fields = naturalKeysOf(table);
  const part = fields.length === key.length ? key[fields.indexOf(field)] : undefined;
  if (part) return keyPartFor(field, part);
  if (fields.length > 1 || key.length === 0) return undefined;
  const [first, ...others] = key.map((each) => escaped(textCall('trim', each)));
  const joined = (start: Typed, next: Typed): Typed =>
    textCall('||', textCall('||', start, typedLiteral('|')), next);
  return first && convert(others.reduce(joined, first), parseFieldType(field.type));
}

export function keyPartFor(field: TargetField, part: Typed): Typed {
  const trimmed = part.kind === 'literal' ? part : textCall('trim', part);
  return convert(trimmed, parseFieldType(field.type));
}

/** As in the key map, so that no two keys give the same text. */
function escaped(part: Typed): Typed {
  const withBackslashes = textCall('replace', part, typedLiteral('\\'), typedLiteral('\\\\'));
  return textCall('replace', withBackslashes, typedLiteral('|'), typedLiteral('\\|'));
}

function textCall(name: Operation, ...args: Typed[]): Typed {
  return typedCall(name, 'text', args);
}
