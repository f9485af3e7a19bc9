import type { Parameter } from './catalogue/signature.ts';
import { choicesOf } from './choices.ts';
import { isLiteralOf } from './literal.ts';
import { ExpressionError } from './syntax.ts';
import type { Typed } from './typed.ts';
import { isNumeric, TYPE_PHRASES, type ValueType } from './value-type.ts';

// The one type as which several values are compared, calculated with or chosen from.

/** Of two types in one line, the later holds every value of the earlier. */
const WIDENINGS: readonly (readonly ValueType[])[] = [
  ['integer', 'number'],
  ['date', 'datetime'],
];
const EXACT_DIGITS = 15;

export function sharedType(all: readonly Typed[], parameter: Parameter): ValueType {
  if (isValueType(parameter)) return parameter;
  const values = all.filter((value) => !isNull(value));
  if (parameter === 'numeric') return numericType(values);
  const settled = values.filter((value) => value.type !== 'text');
  if (settled.length === 0) return parameter === 'alike' ? 'text' : typeOfTexts(values, parameter);

  const type = widest(settled, (value) => value.type);
  if (type !== 'integer') return type;
  // A field that is compared with 5 may well hold 5.5.
  const hasField = values.some((value) => value.type === 'text' && value.kind !== 'literal');
  const isLong = (value: Typed): boolean =>
    value.kind === 'literal' && (value.value?.length ?? 0) > EXACT_DIGITS;
  return hasField && !values.some(isLong) ? 'number' : 'integer';
}

/** Text beside a number stays text, so `coalesce(zip, 0)` keeps `02139`. Its use may yet read it. */
export function typeOfChoices(choices: readonly Typed[]): ValueType {
  const types = choices.filter((choice) => !isNull(choice)).map(({ type }) => type);
  const isText =
    types.includes('text') && types.every((type) => type === 'text' || isNumeric(type));
  return isText ? 'text' : sharedType(choices, 'alike');
}

/** A date and time is compared with a date by its day, so that 23:30 is not after the same day. */
export function comparedType(values: readonly Typed[], parameter: Parameter): ValueType {
  const type = sharedType(values, parameter);
  if (type !== 'datetime') return type;
  const isDay = (value: Typed): boolean =>
    value.kind === 'literal'
      ? isLiteralOf(value.value ?? '', { kind: 'date' })
      : typeHeldBy(value) === 'date';
  const namesTime = values.some((value) => value.kind === 'literal' && !isDay(value));
  return values.some(isDay) && !namesTime ? 'date' : type;
}

export function isValueType(parameter: Parameter): parameter is ValueType {
  return parameter in TYPE_PHRASES;
}

export function isNull(value: Typed): boolean {
  return value.kind === 'literal' && value.value === null;
}

function numericType(values: readonly Typed[]): ValueType {
  const date = values.find((value) => typeHeldBy(value).startsWith('date'));
  if (date) {
    throw new ExpressionError('Count with dates through add_days(…) or days_between(…).', date);
  }
  return values.every((value) => value.type === 'integer') ? 'integer' : 'number';
}

/** Texts are compared as the dates or numbers that they hold, where all agree on that. */
function typeOfTexts(values: readonly Typed[], parameter: 'compared' | 'ordered'): ValueType {
  const literals = values.flatMap((value) => (value.kind === 'literal' ? (value.value ?? '') : []));
  const fields = values.filter((value) => value.kind !== 'literal');
  const known = fields.filter((value) => typeHeldBy(value) !== 'text');
  const held = known.length > 0 ? widest(known, typeHeldBy) : 'text';
  const isOrdered = parameter === 'ordered';

  if (literals.length > 0) {
    const dateType = (['date', 'datetime'] as const).find((kind) =>
      literals.every((literal) => isLiteralOf(literal, { kind })),
    );
    if (dateType && (isOrdered || held.startsWith('date'))) return dateType;
    if (!isOrdered || held === 'text') return 'text';
  }
  if (!isOrdered && (known.length < fields.length || held === 'integer')) return 'text';
  const [first] = fields;
  if (held === 'text' && isOrdered && first) {
    const message =
      'It is not known whether these are dates or numbers. Write cast(… as date), or as number.';
    throw new ExpressionError(message, first);
  }
  return held === 'integer' ? 'number' : held;
}

/** Its type or, for text, what the profile found in it. */
export function typeHeldBy(value: Typed): ValueType {
  if (value.type !== 'text') return value.type;
  if (value.kind === 'field') return value.holds;
  const types = passedOn(value)
    .filter((each) => each.kind !== 'literal')
    .map((each) => typeHeldBy(each.kind === 'convert' ? each.value : each));
  const [first = 'text'] = types;
  const line = WIDENINGS.find((line) => types.every((type) => line.includes(type)));
  return line?.findLast((type) => types.includes(type)) ?? first;
}

/** The values that come out as they went in. A part of a date, such as its year, is no date. */
export function passedOn(value: Typed): readonly Typed[] {
  const keepsFirst = value.kind === 'call' && ['trim', 'nullif'].includes(value.name);
  return keepsFirst ? value.args.slice(0, 1) : choicesOf(value);
}

function widest(values: readonly Typed[], typeOf: (value: Typed) => ValueType): ValueType {
  let type: ValueType | undefined;
  for (const value of values) {
    const next = typeOf(value);
    const earlier: ValueType = type ?? next;
    const line = WIDENINGS.find((types) => types.includes(earlier) && types.includes(next));
    type = earlier === next ? next : line?.at(-1);
    if (!type) {
      const message = `This is ${TYPE_PHRASES[next]}, but goes with ${TYPE_PHRASES[earlier]}.`;
      throw new ExpressionError(message, value);
    }
  }
  return type ?? 'text';
}
