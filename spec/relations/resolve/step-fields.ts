import { choicesOf } from '../../expression/choices.ts';
import { convert, spelledLike } from '../../expression/convert.ts';
import { typeHeldBy } from '../../expression/shared-type.ts';
import { nodesOf, type Typed } from '../../expression/typed.ts';
import { NOWHERE } from '../../expression/unwritten.ts';
import { isNumeric, type ValueType, widestFieldType } from '../../expression/value-type.ts';
import { bareField } from '../../mapping/bare-source.ts';
import { fieldFacts } from '../../mapping/resolve/source-fields.ts';
import type { SourceField, SourceTable } from '../../mapping/spec.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { repeated } from '../../names/repeated.ts';
import { datesRead, StepError } from './step-scope.ts';

/** A field whose values already have their type. */
export function typedField(name: string, type: ValueType): SourceField {
  return { ...bareField(name, widestFieldType(type).kind), storedAs: type };
}

/** The field that holds a value. Text keeps what is known of its spelling. */
export function fieldFor(name: string, value: Typed, table: SourceTable): SourceField {
  const inner = value.kind === 'convert' ? value.value : value;
  const same = inner.kind === 'field' ? findByName(table.fields, inner.name) : undefined;
  if (same && value.kind === 'field') return { ...same, name };
  if (value.type !== 'text') return { ...typedField(name, value.type), origin: same?.origin };

  const held = typeHeldBy(value);
  const fields = nodesOf(value).filter((node) => node.kind === 'field');
  const isText = fields.every((field) => field.isKnownText);
  // A part of a text, such as the year in a date, may be anything.
  const type = held !== 'text' || isText ? widestFieldType(held).kind : '';
  return { ...bareField(name, type), format: spelledLike(value)?.format };
}

/** The value as a field can keep it. Text that mixes spellings is read now, while they are known. */
export function storable(value: Typed): Typed {
  if (value.kind === 'field' || value.type !== 'text') return value;
  const isSpelled = nodesOf(value).some((node) => node.kind === 'field' && node.format);
  const isMixed = isSpelled && choicesOf(value).length > 0 && !spelledLike(value);
  return isMixed && isNumeric(typeHeldBy(value))
    ? convert(value, { kind: 'float' })
    : datesRead(value);
}

export function fieldValue(field: SourceField): Typed {
  return { kind: 'field', type: field.storedAs ?? 'text', ...fieldFacts(field), ...NOWHERE };
}

/** A field takes the place of one with its name. */
export function withFields(
  fields: readonly SourceField[],
  added: readonly SourceField[],
): SourceField[] {
  const kept = fields.filter(({ name }) => !added.some((each) => sameName(each.name, name)));
  return [...kept, ...added];
}

export function refuseRepeats(names: readonly string[]): void {
  const [twice] = repeated(names, String);
  if (twice !== undefined) throw new StepError(`"${twice}" is there twice. Keep one.`);
  if (names.some((name) => name.trim() === '')) throw new StepError('Give each new field a name.');
}
