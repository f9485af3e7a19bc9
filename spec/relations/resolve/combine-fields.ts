import { asType } from '../../expression/convert.ts';
import { typeHeldBy } from '../../expression/shared-type.ts';
import type { Typed } from '../../expression/typed.ts';
import { type ValueType, widestFieldType } from '../../expression/value-type.ts';
import type { SourceField } from '../../mapping/spec.ts';
import { fieldValue, typedField } from './step-fields.ts';
import { StepError, within } from './step-scope.ts';

const LINES: readonly (readonly ValueType[])[] = [
  ['integer', 'number'],
  ['date', 'datetime'],
  ['boolean'],
  ['time'],
];

/**
 * The one field that takes the values of several, as in a union. Where they are kept or spelled
 * differently, `values` reads each of them into it.
 */
export function combineFields(
  name: string,
  fields: readonly SourceField[],
): { field: SourceField; values?: Typed[] } {
  const values = fields.map(fieldValue);
  const known: ValueType[] = values.map(typeHeldBy).filter((held) => held !== 'text');
  const isAnyText = values.some((value) => value.kind === 'field' && value.isKnownText);
  const line = LINES.find((types) => known.every((held) => types.includes(held)));
  const held = (!isAnyText && line?.findLast((type) => known.includes(type))) || 'text';

  const [first] = fields;
  const spellings = new Set(values.map((value, at) => `${value.type} ${fields[at]?.format}`));
  if (first && spellings.size === 1) {
    const type = held !== 'text' || isAnyText ? widestFieldType(held).kind : '';
    return { field: { ...first, name, type, labels: undefined, origin: undefined } };
  }
  if (held === 'text' && fields.some(({ format }) => format)) {
    throw new StepError(
      `The fields behind "${name}" hold different kinds of value. Cast them to one type in a "derive" step first.`,
    );
  }
  const read = (value: Typed): Typed => within('', () => asType(value, held));
  return { field: typedField(name, held), values: values.map(read) };
}
