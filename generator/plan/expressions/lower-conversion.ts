import {
  ISO_PATTERN,
  splitDateFormat,
  withTimeOfDay,
} from '../../../spec/expression/formats/date-pattern.ts';
import type { Typed } from '../../../spec/expression/typed.ts';
import { fieldTypePhrase } from '../../../spec/expression/value-type.ts';
import { DATETIME } from '../../../spec/target/field-type.ts';
import type { Scalar } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  conversion,
  dayOf,
  integer,
  isNotNull,
  isNull,
} from '../tree/scalars.ts';
import { addMonths } from './lower-dates.ts';
import { fault, type Lowered, type Lowering, type Steps, subjectOf } from './lowered.ts';

type Conversion = Typed & { kind: 'convert' };

const CENTURY = 100;
const MONTHS_IN_CENTURY = 1200;

/** `given` is the lowered `node.value`. */
export function lowerConversion(node: Conversion, given: Scalar, context: Lowering): Lowered {
  const { steps } = context;
  const { to, format } = node;
  const from = node.value.type;
  const subject = subjectOf(node.value);

  if (from === 'text' && to.kind === 'text') {
    const value = node.value.kind === 'field' ? given : steps.named(subject, given);
    const isTooLong = call('>', call('length', value), integer(to.length ?? 0));
    const reason = `${subject} is longer than ${to.length} characters`;
    return { value, faults: [fault(context, isTooLong, reason)] };
  }
  if (from !== 'text' && !hasLimitedDigits(node) && node.type !== 'integer') {
    return { value: conversion(given, from, to), faults: [] };
  }

  const input = from === 'text' ? trimmed(node.value, given, steps) : steps.named(subject, given);
  const isDate = from === 'text' && to.kind.startsWith('date');
  const result = isDate
    ? steps.named(`${subject} as datetime`, readDatetime(input, format, subject, steps))
    : steps.named(`${subject} as ${to.kind}`, { kind: 'convert', value: input, from, to, format });
  const wanted = isDate ? `a date written as ${format ?? 'YYYY-MM-DD'}` : expectation(node);
  const hasFailed = all(isNull(result), isNotNull(input));
  return {
    value: to.kind === 'date' ? dayOf(result) : result,
    faults: node.isLenient ? [] : [fault(context, hasFailed, `${subject} is not ${wanted}`)],
  };
}

function hasLimitedDigits({ value, type }: Conversion): boolean {
  return type === 'number' || (value.type === 'number' && type === 'text');
}

function expectation({ value, to, type, format }: Conversion): string {
  const isUnsized = type === 'text' || to.kind === 'float';
  if (value.type !== 'text' && isUnsized) return 'a number of up to 15 digits before the point';
  const mayHaveComma = value.type === 'text' && type === 'number';
  const spelling = format ?? (mayHaveComma ? 'a decimal point' : undefined);
  return fieldTypePhrase(to) + (spelling ? ` written with ${spelling}` : '');
}

/** `given` is the lowered `node`, which must be text. */
export function trimmed(node: Typed, given: Scalar, steps: Steps): Scalar {
  const subject = subjectOf(node);
  // DuckDB's template has the text three times.
  const text = node.kind === 'field' ? steps.field(node.name) : steps.named(subject, given);
  return steps.named(`${subject} trimmed`, call('trimmed', text));
}

/** A date that has only one reading, as an ISO date has, is accepted beside any format. */
function readDatetime(
  text: Scalar,
  format: string | undefined,
  subject: string,
  steps: Steps,
): Scalar {
  const plain = conversion(text, 'text', DATETIME);
  if (!format || ISO_PATTERN.test(format)) return plain;

  const { pattern, firstYear } = splitDateFormat(format);
  const read: Scalar = {
    kind: 'convert',
    value: text,
    from: 'text',
    to: DATETIME,
    format: withTimeOfDay(pattern),
  };
  if (firstYear === undefined || pattern.includes('YYYY')) return call('coalesce', read, plain);

  const guess = steps.named(`${subject} in any century`, read);
  const year = call('year', guess);
  const shift = choose(
    [
      { when: call('<', year, integer(firstYear)), result: integer(MONTHS_IN_CENTURY) },
      { when: call('>=', year, integer(firstYear + CENTURY)), result: integer(-MONTHS_IN_CENTURY) },
    ],
    integer(0),
  );
  return call(
    'coalesce',
    addMonths(guess, shift, (value) => steps.named(subject, value)),
    plain,
  );
}
