import { choicesOf } from './choices.ts';
import { convert } from './convert.ts';
import type { Parameter } from './functions.ts';
import { isLiteralOf } from './literal.ts';
import { SIGNATURES } from './operators.ts';
import { type Expression, ExpressionError } from './syntax.ts';
import type { Span } from './tokens.ts';
import type { FieldFacts, Typed } from './typed.ts';
import { isNumeric, TYPE_PHRASES, type ValueType, widestFieldType } from './value-type.ts';

/** Throws an `ExpressionError` for a name that is no field. */
export type FieldLookup = (name: string, span: Span) => FieldFacts;

/** Of two types in one line, the later holds every value of the earlier. */
const WIDENINGS: readonly (readonly ValueType[])[] = [
  ['integer', 'number'],
  ['date', 'datetime'],
];
const EXACT_DIGITS = 15;

/** Throws an `ExpressionError` that points to the first value of a wrong type. */
export function checkTypes(expression: Expression, findField: FieldLookup): Typed {
  const typed = (each: Expression): Typed => checkTypes(each, findField);
  const span = { start: expression.start, end: expression.end };
  switch (expression.kind) {
    case 'field':
      return { kind: 'field', type: 'text', ...findField(expression.name, span), ...span };
    case 'null':
      return { kind: 'literal', type: 'text', value: null, ...span };
    case 'literal':
      return expression;
    case 'cast': {
      const { value, type, format, isLenient } = expression;
      return { ...convert(typed(value), widestFieldType(type), { format, isLenient }), ...span };
    }
    case 'call':
      return checkCall(expression, expression.args.map(typed));
    case 'case': {
      const given = expression.branches.map(({ when, result }) => ({
        when: asType(typed(when), 'boolean'),
        result: typed(result),
      }));
      const last = expression.otherwise && typed(expression.otherwise);
      const results = given.map(({ result }) => result);
      const type = typeOfChoices(last ? [...results, last] : results);
      const branches = given.map(({ when, result }) => ({ when, result: asType(result, type) }));
      return { kind: 'case', type, branches, otherwise: last && asType(last, type), ...span };
    }
  }
}

function asType(value: Typed, type: ValueType): Typed {
  return convert(value, widestFieldType(type));
}

function checkCall(call: Expression & { kind: 'call' }, given: readonly Typed[]): Typed {
  const { name, start, end } = call;
  const { parameters, result } = SIGNATURES[name];
  const [first = 'alike'] = parameters;
  const blank = given.find((arg) => arg.kind === 'literal' && !arg.value);
  if (blank && first === 'compared' && (name !== '<>' || isNull(blank))) {
    const message = 'Nothing equals an empty value. Write "is null" or "is not null".';
    throw new ExpressionError(message, blank);
  }
  if (first === 'compared' || name === 'nullif') refuseCodeAsNumber(given);

  const [value, other] = given;
  if (name === 'nullif' && value?.type === 'text' && other && isNumeric(other.type)) {
    return textUnlessNumber(value, other, { start, end });
  }
  const shared = name === 'coalesce' ? typeOfChoices(given) : sharedType(given, first);
  const args = given.map((arg, index) => {
    const parameter = parameters[index] ?? first;
    // A count of characters, days or decimals. Databases stop at one beyond 32 bits.
    if (parameter === 'integer') return convert(arg, { kind: 'integer' });
    return asType(arg, isValueType(parameter) ? parameter : shared);
  });
  return { kind: 'call', name, args, type: result === 'alike' ? shared : result, start, end };
}

/** As numbers, the codes `250`, `0250` and `250.00` would be one, and `V10` would reject its row. */
function refuseCodeAsNumber(given: readonly Typed[]): void {
  const number = given.find((arg) => arg.kind === 'literal' && isNumeric(arg.type));
  const field = given.flatMap(wholeFieldsOf).find(({ isKnownText }) => isKnownText);
  if (!field || number?.kind !== 'literal') return;
  const message =
    `${field.name} holds text. Put a code in quotes: '${number.value}'. ` +
    `To compare numbers, write try_cast(… as number).`;
  throw new ExpressionError(message, number);
}

/** The fields whose whole text the value may be. */
function wholeFieldsOf(value: Typed): FieldFacts[] {
  if (value.type !== 'text') return [];
  if (value.kind === 'field') return [value];
  return passedOn(value).flatMap(wholeFieldsOf);
}

/** The values that come out as they went in. A part of a date, such as its year, is no date. */
function passedOn(value: Typed): readonly Typed[] {
  const keepsFirst = value.kind === 'call' && ['trim', 'nullif'].includes(value.name);
  return keepsFirst ? value.args.slice(0, 1) : choicesOf(value);
}

/** `nullif(weight, 999)` also empties `999.0`, and leaves all other text as it is. */
function textUnlessNumber(value: Typed, blank: Typed, span: Span): Typed {
  const type = widestFieldType(sharedType([value, blank], 'alike'));
  const args = [convert(value, type, { isLenient: true }), convert(blank, type)];
  const when: Typed = { kind: 'call', name: '=', args, type: 'boolean', ...span };
  const result: Typed = { kind: 'literal', type: 'text', value: null, ...span };
  return { kind: 'case', type: 'text', branches: [{ when, result }], otherwise: value, ...span };
}

/** Text beside a number stays text, so `coalesce(zip, 0)` keeps `02139`. Its use may yet read it. */
function typeOfChoices(choices: readonly Typed[]): ValueType {
  const types = choices.filter((choice) => !isNull(choice)).map(({ type }) => type);
  const isText =
    types.includes('text') && types.every((type) => type === 'text' || isNumeric(type));
  return isText ? 'text' : sharedType(choices, 'alike');
}

function isValueType(parameter: Parameter): parameter is ValueType {
  return parameter in TYPE_PHRASES;
}

function isNull(value: Typed): boolean {
  return value.kind === 'literal' && value.value === null;
}

function sharedType(all: readonly Typed[], parameter: Parameter): ValueType {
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

function numericType(values: readonly Typed[]): ValueType {
  const date = values.find((value) => holds(value).startsWith('date'));
  if (date) {
    throw new ExpressionError('Count with dates through add_days(…) or days_between(…).', date);
  }
  return values.every((value) => value.type === 'integer') ? 'integer' : 'number';
}

/** Texts are compared as the dates or numbers that they hold, where all agree on that. */
function typeOfTexts(values: readonly Typed[], parameter: 'compared' | 'ordered'): ValueType {
  const literals = values.flatMap((value) => (value.kind === 'literal' ? (value.value ?? '') : []));
  const fields = values.filter((value) => value.kind !== 'literal');
  const known = fields.filter((value) => holds(value) !== 'text');
  const held = known.length > 0 ? widest(known, holds) : 'text';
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

function holds(value: Typed): ValueType {
  if (value.type !== 'text') return value.type;
  if (value.kind === 'field') return value.holds;
  const types = passedOn(value)
    .filter((each) => each.kind !== 'literal')
    .map((each) => holds(each.kind === 'convert' ? each.value : each));
  const [first = 'text'] = types;
  const line = WIDENINGS.find((line) => types.every((type) => line.includes(type)));
  return line?.findLast((type) => types.includes(type)) ?? first;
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
