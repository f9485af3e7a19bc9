import type { FieldType } from '../target/field-type.ts';
import { fieldTypePhrase } from './value-type.ts';

const TIME = /^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,6})?)?$/;
const INTEGER_BITS = { integer: 32, bigint: 64 };

/** Whether a value written in the spec is exactly a value of the type. Dates are ISO. */
export function isLiteralOf(text: string, type: FieldType): boolean {
  switch (type.kind) {
    case 'text':
      return [...text].length <= (type.length ?? Number.POSITIVE_INFINITY);
    case 'integer':
    case 'bigint':
      return (
        /^-?\d+$/.test(text) &&
        BigInt.asIntN(INTEGER_BITS[type.kind], BigInt(text)) === BigInt(text)
      );
    case 'float':
    case 'decimal':
      return isNumberOf(text, type.kind === 'decimal' ? type : {});
    case 'boolean':
      return /^(true|false)$/i.test(text);
    case 'date':
      return isDay(text);
    case 'datetime':
      return isDay(text) || (isDay(text.slice(0, 10)) && isTimeAfterDay(text.slice(10)));
    case 'time':
      return TIME.test(text);
  }
}

/** Why the text is no value of the type, if it is none. */
export function literalFault(text: string, type: FieldType): string | undefined {
  if (isLiteralOf(text, type)) return undefined;
  const remedy = type.kind.startsWith('date') ? ' Write it as 2020-12-31.' : '';
  return `"${text}" is not ${fieldTypePhrase(type)}.${remedy}`;
}

function isNumberOf(text: string, size: { precision?: number; scale?: number }): boolean {
  const [match, whole = '', fraction = ''] = /^-?(?=\d)0*([1-9]\d*)?(?:\.(\d+))?$/.exec(text) ?? [];
  if (!match || !size.precision) return !!match;
  const scale = size.scale ?? 0;
  return whole.length <= size.precision - scale && /^0*$/.test(fraction.slice(scale));
}

function isDay(text: string): boolean {
  // JavaScript turns 30 February into a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text);
}

function isTimeAfterDay(rest: string): boolean {
  return /^[T ]/.test(rest) && TIME.test(rest.slice(1));
}
