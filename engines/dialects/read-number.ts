import { numberMarks } from '../../spec/expression/formats/number-pattern.ts';
import type { FieldType } from '../../spec/target/field-type.ts';

/** The shapes of a number's whole part and its point, and SQL that respells it as `1234.5`. */
function numberParts(
  text: string,
  format: string | undefined,
  digits: string,
): { whole: string; point: string; plain: string } {
  const { point, thousands } = numberMarks(format);
  const grouped = String.raw`[1-9]\d{0,2}(?:[${thousands}]\d{3}){1,4}`;
  const ungrouped = thousands ? `replace(${text}, '${thousands}', '')` : text;
  return {
    whole: thousands ? `(?:${digits}|${grouped})` : digits,
    point: `[${point}]`,
    plain: point === '.' ? ungrouped : `replace(${ungrouped}, '${point}', '.')`,
  };
}

/** What is read as a double: no more than 15 digits before the point, since it would lose some. */
export function doubleParts(text: string, format?: string): { shape: string; plain: string } {
  const { whole, point, plain } = numberParts(text, format, String.raw`\d{1,15}`);
  const exponent = String.raw`(?:[eE](?:\+?\d\d?|-\d{1,3}))?`;
  return { shape: String.raw`[+-]?(?:${whole}(?:${point}\d*)?|${point}\d+)${exponent}`, plain };
}

/** What is read as a number with so many decimals. A value that would need rounding is not. */
export function exactParts(
  text: string,
  scale: number,
  format?: string,
): { shape: string; plain: string } {
  const digits = String.raw`0*\d{1,${Math.max(1, 38 - scale)}}`;
  const { whole, point, plain } = numberParts(text, format, digits);
  const shape =
    scale === 0
      ? `[+-]?${whole}(?:${point}0*)?`
      : String.raw`[+-]?(?:${whole}(?:${point}\d{0,${scale}}0*)?|${point}\d{1,${scale}}0*)`;
  return { shape, plain };
}

/** The decimals of a type that holds numbers exactly. */
export function exactScale(type: FieldType): number | undefined {
  if (type.kind === 'integer' || type.kind === 'bigint') return 0;
  return type.kind === 'decimal' && type.precision ? (type.scale ?? 0) : undefined;
}
