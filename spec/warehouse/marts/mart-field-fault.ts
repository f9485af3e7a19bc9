import { isNumeric, valueTypeOf } from '../../expression/value-type.ts';
import { type FieldType, parseFieldType } from '../../target/field-type.ts';
import { FRACTIONS } from '../model-settings.ts';
import type { MartField } from './resolve-mart.ts';

/** No row can be rejected here, so each field must have room for whatever it is made from. */
export function martFieldFault(
  { field, path }: MartField,
  isWeighted: boolean,
): string | undefined {
  const { measure } = field;
  const own = parseFieldType(field.type);
  const given = path && parseFieldType(path.field.type);
  const isNumber = (type: FieldType): boolean => isNumeric(valueTypeOf(type));
  const source = `${path?.field.name}, which is ${path?.field.type}`;

  if (given && (measure === 'sum' || measure === 'avg') && !isNumber(given)) {
    return `A ${measure} needs numbers, but it is made from ${source}. Name another field with "of".`;
  }
  if (given?.kind === 'boolean' && (measure === 'min' || measure === 'max')) {
    return `A ${measure} cannot be made from ${source}. Group by it instead.`;
  }
  const isShared = isWeighted && (measure === 'sum' || measure === 'count');
  if (isShared || measure === 'avg') {
    const what = isShared ? `Through a bridge, a ${measure} is weighted and` : 'An average';
    return FRACTIONS.types.includes(own.kind)
      ? undefined
      : `${what} has decimals. Make it a float or a decimal.`;
  }
  if (!given || measure?.startsWith('count')) {
    return isNumber(own) ? undefined : 'A count is a whole number. Make it a bigint.';
  }
  return hasRoom(own, given) ? undefined : `It is made from ${source}. Give it that type.`;
}

function hasRoom(own: FieldType, given: FieldType): boolean {
  if (own.kind === 'text' && given.kind === 'text') {
    return (own.length ?? Number.POSITIVE_INFINITY) >= (given.length ?? Number.POSITIVE_INFINITY);
  }
  if (FRACTIONS.types.includes(own.kind)) return isNumeric(valueTypeOf(given));
  if (own.kind === 'bigint') return valueTypeOf(given) === 'integer';
  return own.kind === given.kind || (own.kind === 'date' && given.kind === 'datetime');
}
