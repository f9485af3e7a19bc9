import { BIGINT, DOUBLE, INTEGER, TEXT } from '../../../spec/target/field-type.ts';
import type { Template, Templates } from '../dialect.ts';
import { onlyIf, printCase } from '../layout.ts';
import { type Basics, call, constantOf, decimal } from './basics.ts';

// Most databases stop a statement at an overflow, and PostgreSQL at an underflow too. So each
// operation first makes sure that it has a result.

export const BIGINT_RANGE = 'between -9223372036854775808 and 9223372036854775807';

type NumberOperation =
  | ('plus' | 'minus' | 'times' | 'quotient' | `${'whole ' | ''}${'+' | '-' | '*' | '%'}` | '/')
  | ('negate' | 'abs' | 'floor' | 'ceil' | 'round' | 'sqrt' | 'ln' | 'power')
  | ('magnitude' | 'in 15 digits' | 'if only noise differs');

export function numberTemplates(basics: Basics): Pick<Templates, NumberOperation> {
  const { cast, remainder } = basics;
  const double = (value: string): string => cast(value, DOUBLE);
  const whole =
    (operator: string): Template =>
    (a, b) => {
      const exact = `${cast(a, decimal(19))} ${operator} ${cast(b, decimal(19))}`;
      return onlyIf(`${exact} ${BIGINT_RANGE}`, cast(exact, BIGINT));
    };
  const rounding =
    (round: Template): Template =>
    (value) =>
      // Adding zero turns -0 into 0.
      printCase([[`abs(${value}) < 1e15`, `${double(round(value))} + 0`]], value);
  return {
    plus: (a, b) => `(${a} + ${b})`,
    minus: (a, b) => `(${a} - ${b})`,
    times: (a, b) => `(${cast(a, BIGINT)} * ${b})`,
    quotient: (a, b) => cast(`floor(${double(a)} / ${b})`, BIGINT),
    'whole +': whole('+'),
    'whole -': whole('-'),
    'whole *': whole('*'),
    'whole %': (a, b) =>
      (constantOf(b) ?? 0) > 0
        ? remainder(a, b)
        : printCase([[`${b} = -1`, `${a} * 0`]], remainder(a, `nullif(${b}, 0)`)),
    '+': (a, b) => `(${double(a)} + ${b})`,
    '-': (a, b) => `(${double(a)} - ${b})`,
    '*': (a, b) => ifModerate([a, b], `(${double(a)} * ${b})`),
    '/': (a, b) => ifModerate([a, b], `(${double(a)} / nullif(${b}, 0))`),
    '%': (a, b) => remainder(double(a), `nullif(${b}, 0)`),
    negate: (value) => `(0 - ${double(value)})`,
    abs: call('abs'),
    floor: rounding(call('floor')),
    ceil: rounding(basics.ceil),
    round: (value, decimals) => roundDecimal(double(value), decimals, basics),
    sqrt: (value) => onlyIf(`${value} >= 0`, `sqrt(${double(value)})`),
    ln: (value) => onlyIf(`${value} > 0`, `ln(${double(value)})`),
    power: (base, exponent) => {
      const digits = `${basics.log10(`nullif(abs(${double(base)}), 0)`)} * ${exponent}`;
      const isReal = `(${base} > 0 or ${exponent} = floor(${exponent}))`;
      return printCase([
        [`${base} = 0 and ${exponent} > 0`, double('0')],
        [`${isReal} and abs(${digits}) < 120`, `power(${double(base)}, ${exponent})`],
      ]);
    },
    magnitude: (result, ...operands) => {
      const sizes = [result, ...operands].map((each) => `abs(${double(each)})`);
      if (operands.length === 0) return sizes.join('');
      return onlyIf(`${result} is not null`, call('greatest')(...sizes));
    },
    'in 15 digits': (value, size) =>
      printCase(
        [[`${size} >= 1e15 or ${size} < 1e-120`, value]],
        double(scientific(value, size, basics)),
      ),
    'if only noise differs': (rounded, value, size) =>
      printCase([[`abs(${rounded} - ${value}) <= ${size} * 6e-16`, `${rounded} + 0`]], value),
  };
}

function ifModerate(operands: readonly string[], result: string): string {
  const tests = operands
    .filter((value) => constantOf(value) === undefined)
    .map((value) => `(abs(${value}) between 1e-120 and 1e120 or ${value} = 0)`);
  return tests.length > 0 ? onlyIf(tests.join('\n  and '), result) : result;
}

/** As a whole number, and how many of its digits are decimals. */
function fifteenDigits(
  value: string,
  size: string,
  { cast, ceil, log10 }: Basics,
): { digits: string; decimals: string } {
  const decimals = cast(`15 - ${ceil(log10(size))}`, BIGINT);
  const digits = `sign(${value}) * floor(abs(${value}) * power(${cast('10', DOUBLE)}, ${decimals}) + 0.5)`;
  return { digits: cast(digits, BIGINT), decimals };
}

/** Text such as `115000000000000e-14`, which every database reads as the nearest double. */
function scientific(value: string, size: string, basics: Basics): string {
  const { cast, join } = basics;
  const { digits, decimals } = fifteenDigits(value, size, basics);
  return join(cast(digits, TEXT), "'e-'", cast(decimals, TEXT));
}

/** Text such as `0000000000000001.150000000000000`. It is cut after 23 decimals. */
function positional(value: string, basics: Basics): string {
  const { cast, join, substring } = basics;
  const { digits, decimals } = fifteenDigits(value, `abs(${value})`, basics);
  const padded = `lpad(${cast(`abs(${digits})`, TEXT)}, ${cast(`16 + ${decimals}`, INTEGER)}, '0')`;
  const sign = printCase([[`${value} < 0`, "'-'"]], "''");
  const fraction = substring(join(padded, "'0'"), '17', '23');
  return join(sign, substring(padded, '1', '16'), "'.'", fraction);
}

/** Null for a number that has more than 15 digits before the point. */
export function decimalText(value: string, basics: Basics): string {
  const { cast, trimEnd } = basics;
  const spelled = basics.decimalsLackExponent
    ? positional(value, basics)
    : scientific(value, `abs(${value})`, basics);
  const exact = cast(spelled, decimal(38, 23));
  const text = basics.decimalText?.(value, exact) ?? trimEnd(trimEnd(cast(exact, TEXT), '0'), '.');
  return printCase([
    [`abs(${value}) < 1e-120`, "'0'"],
    [`abs(${value}) < 1e15`, text],
  ]);
}

/** Halves go away from zero. The double for 1.005 lies just below it, and is lifted past the half. */
export function roundDecimal(value: string, decimals: string, { cast }: Basics): string {
  const known = constantOf(decimals);
  const ten = (exponent: string, ofKnown: (count: number) => number): string =>
    known === undefined ? `power(${cast('10', DOUBLE)}, ${exponent})` : `1e${ofKnown(known)}`;
  const up = ten(`case when ${decimals} > 0 then ${decimals} else 0 end`, (n) => Math.max(n, 0));
  const down = ten(`case when ${decimals} < 0 then 0 - ${decimals} else 0 end`, (n) =>
    Math.max(-n, 0),
  );
  const scaled = (size: string, by: string, over: string): string =>
    size + (by === '1e0' ? '' : ` * ${by}`) + (over === '1e0' ? '' : ` / ${over}`);
  const rounded = (size: string): string =>
    `${scaled(`sign(${value}) * floor(${scaled(size, up, down)} + 0.5)`, down, up)} + 0`;
  const size = `abs(${value})`;
  const result = printCase(
    [
      [`${size} < ${ten(`14 - ${decimals}`, (n) => 14 - n)}`, rounded(`${size} * (1 + 4e-16)`)],
      [`${size} < ${ten(`15 - ${decimals}`, (n) => 15 - n)}`, rounded(size)],
    ],
    value,
  );
  return known === undefined ? onlyIf(`${decimals} between -22 and 22`, result) : result;
}
