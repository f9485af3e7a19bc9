import type { ValueType } from '../../../spec/expression/value-type.ts';
import { DOUBLE, type FieldType, TEXT } from '../../../spec/target/field-type.ts';
import type { Conversion } from '../dialect.ts';
import { onlyIf, printCase } from '../layout.ts';
import { doubleParts, exactParts, exactScale } from '../read-number.ts';
import { type Basics, decimal, MAX_PRECISION } from './basics.ts';
import { BIGINT_RANGE, decimalText, roundDecimal } from './numbers.ts';
import { datetimeText, readDatetime, readTime, timeOf } from './read-date.ts';

export function convert(value: string, { from, to, format }: Conversion, basics: Basics): string {
  const { cast } = basics;
  if (to.kind === 'text') return asText(value, from, basics);
  if (from === 'text') return readText(value, to, format, basics);
  if (from === 'boolean') return eitherOf(value, '1', '0', basics);
  if (to.kind === 'time') return timeOf(value, basics);
  if (from !== 'integer' && from !== 'number') return cast(value, to);

  const scale = exactScale(to);
  const isSmall = `${value} > -1e15 and ${value} < 1e15`;
  if (scale === undefined) {
    return from === 'integer' ? onlyIf(isSmall, cast(value, DOUBLE)) : cast(value, DOUBLE);
  }
  if (from === 'integer') return ifInRange(value, to, basics);
  const rounded = scale === 0 ? `floor(${value})` : roundDecimal(value, String(scale), basics);
  // By way of its text, since a wide decimal would show the double's binary tail.
  const digits = scale === 0 ? value : decimalText(value, basics);
  const fits = `${isSmall} and ${value} ${rangeOf(to)}\n  and ${value} = ${rounded}`;
  return onlyIf(fits, cast(digits, to));
}

function asText(value: string, from: ValueType, basics: Basics): string {
  switch (from) {
    case 'number':
      return decimalText(basics.cast(value, DOUBLE), basics);
    case 'boolean':
      return eitherOf(value, "'true'", "'false'", basics);
    case 'date':
      return basics.dateText(value);
    case 'datetime':
      return datetimeText(value, basics);
    case 'time':
      return basics.hasTime ? timeText(value, basics) : value;
    default:
      return basics.cast(value, TEXT);
  }
}

/** Some databases pad the decimals of a second with zeros. */
function timeText(time: string, { cast, trimEnd }: Basics): string {
  const text = cast(time, TEXT);
  return printCase([[`${text} like '%.%'`, trimEnd(trimEnd(text, '0'), '.')]], text);
}

function eitherOf(condition: string, yes: string, no: string, basics: Basics): string {
  return `case ${condition} when ${basics.true} then ${yes} when ${basics.false} then ${no} end`;
}

function readText(text: string, to: FieldType, format: string | undefined, basics: Basics): string {
  const fits = (shape: string): string => basics.matches(text, `^${shape}$`);
  const read = basics.tryCast ?? basics.cast;
  const scale = exactScale(to);
  if (scale !== undefined) {
    const { shape, plain } = exactParts(text, scale, format);
    const exact = read(plain, decimal(MAX_PRECISION, scale));
    return onlyIf(fits(shape), ifInRange(exact, to, basics));
  }
  switch (to.kind) {
    case 'datetime':
      return readDatetime(text, format, basics);
    case 'time':
      return readTime(text, basics);
    case 'boolean':
      return readBoolean(text, basics);
    default: {
      const { shape, plain } = doubleParts(text, format);
      return onlyIf(fits(shape), read(plain, DOUBLE));
    }
  }
}

export function readBoolean(text: string, basics: Basics): string {
  return printCase([
    [`lower(${text}) in ('true', 't', 'yes', 'y', '1')`, basics.true],
    [`lower(${text}) in ('false', 'f', 'no', 'n', '0')`, basics.false],
  ]);
}

function ifInRange(exact: string, to: FieldType, { cast }: Basics): string {
  return onlyIf(`${exact} ${rangeOf(to)}`, cast(exact, to));
}

function rangeOf(type: FieldType): string {
  if (type.kind === 'integer') return 'between -2147483648 and 2147483647';
  if (type.kind !== 'decimal') return BIGINT_RANGE;
  const { precision = MAX_PRECISION, scale = 0 } = type;
  const whole = '9'.repeat(Math.min(precision, MAX_PRECISION) - scale) || '0';
  const most = scale > 0 ? `${whole}.${'9'.repeat(scale)}` : whole;
  return `between -${most} and ${most}`;
}
