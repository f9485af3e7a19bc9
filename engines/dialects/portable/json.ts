import { parseJsonPath } from '../../../spec/expression/formats/json-path.ts';
import { DOUBLE, TEXT } from '../../../spec/target/field-type.ts';
import { printCase } from '../layout.ts';
import type { Basics } from './basics.ts';
import { decimalText } from './numbers.ts';

/** The path with each key in double quotes. `parseJsonPath` lets no key hold one. */
export function quotedPath(path: string): string {
  const steps = parseJsonPath(path).map((step) =>
    typeof step === 'number' ? `[${step}]` : `."${step}"`,
  );
  return `$${steps.join('')}`;
}

interface JsonValue {
  /** Without its quotes. */
  readonly text: string;
  /** A condition: it is a number. */
  readonly isNumber: string;
  /** A condition: it is text, a number, true or false. */
  readonly isScalar: string;
}

/** Some databases keep `1.50` as it is written and others do not, so all make it `1.5`. */
export function jsonScalar({ text, isNumber, isScalar }: JsonValue, basics: Basics): string {
  const isDecimal = basics.matches(text, String.raw`^-?\d{1,15}(?:\.\d+|(?:\.\d+)?[eE]-?\d)$`);
  return printCase([
    [`${isNumber} and ${isDecimal}`, decimalText(basics.cast(text, DOUBLE), basics)],
    [isScalar, basics.orNull(text)],
  ]);
}

/** A condition. PostgreSQL cannot hold a zero character, so all take JSON with one for broken. */
export function lacksZero(json: string, { text, position }: Basics): string {
  const escapes = `replace(${json}, ${text('\\\\')}, '')`;
  return `${position(escapes, text('\\u0000'))} = 0`;
}

/** Names and values in turn, as pairs. */
export function pairsOf(args: readonly string[]): (readonly [name: string, value: string])[] {
  return args.flatMap((name, index) => (index % 2 ? [] : [[name, args[index + 1] ?? 'null']]));
}

/** For a database that has no function for it. The values are text or numbers. */
export function jsonByHand(args: readonly string[], basics: Basics): string {
  const { text, join, cast } = basics;
  const quoted = (value: string): string => {
    const escaped = [...'\\"\n\r\t'].reduce(
      (sql, it) => `replace(${sql}, ${text(it)}, ${text(JSON.stringify(it).slice(1, -1))})`,
      cast(value, TEXT),
    );
    return join(`'"'`, escaped, `'"'`);
  };
  const members = pairsOf(args).flatMap(([name, value]) => [
    "','",
    quoted(name),
    "':'",
    `coalesce(${quoted(value)}, 'null')`,
  ]);
  return join("'{'", ...members.slice(1), "'}'");
}
