import type { FieldType } from '../../../spec/target/field-type.ts';
import { TEXT } from '../../../spec/target/field-type.ts';
import type { Scalar } from '../tree/nodes.ts';
import { call, choose, conversion, equal, integer, text } from '../tree/scalars.ts';

// A third has no exact value in any column. So the whole is dealt out in small units that the column
// holds exactly, and the first members get one more each until none is left.

/** Every sum of such units is a double, so floats add up to 1 in any order. */
const BINARY_UNITS = 2 ** 48;
/** A double keeps this many digits on its way into a decimal column. */
const MOST_DECIMALS = 15;

function decimalsOf(type: FieldType): number | undefined {
  return type.kind === 'decimal' ? Math.min(type.scale ?? MOST_DECIMALS, MOST_DECIMALS) : undefined;
}

function unitsInAll(type: FieldType): Scalar {
  const decimals = decimalsOf(type);
  return integer(decimals === undefined ? BINARY_UNITS : 10 ** decimals);
}

/** The units of the member at `place`, from 1, among `count`. */
export function unitsOfMember(type: FieldType, place: Scalar, count: Scalar): Scalar {
  const whole = unitsInAll(type);
  const each = call('quotient', whole, count);
  const left = call('minus', whole, call('times', each, count));
  const extra = choose([{ when: call('<=', place, left), result: integer(1) }], integer(0));
  return call('plus', each, extra);
}

export function weightOf(type: FieldType, units: Scalar): Scalar {
  const decimals = decimalsOf(type);
  if (decimals === undefined) return call('/', units, unitsInAll(type));
  const digits = conversion(units, 'integer', TEXT);
  const fraction = call('||', text('0.'), call('lpad', digits, integer(decimals), text('0')));
  const value = choose([{ when: equal(units, unitsInAll(type)), result: text('1') }], fraction);
  return conversion(value, 'text', type);
}
