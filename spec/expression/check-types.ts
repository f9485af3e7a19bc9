import { convert, spelledLike } from './convert.ts';
import type { Parameter } from './functions.ts';
import { isLiteralOf } from './literal.ts';
import { SIGNATURES } from './operators.ts';
import { type Expression, ExpressionError } from './syntax.ts';
import type { Span } from './tokens.ts';
import type { FieldFacts, Typed } from './typed.ts';
import { TYPE_PHRASES, type ValueType, widestFieldType } from './value-type.ts';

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
      const type = sharedType(last ? [...results, last] : results, 'alike');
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

  const shared = isValueType(first) ? first : sharedType(given, first);
  const args = given.map((arg, index) => {
    const parameter = parameters[index] ?? first;
    return asType(arg, isValueType(parameter) ? parameter : shared);
  });
  return { kind: 'call', name, args, type: result === 'alike' ? shared : result, start, end };
}

function isValueType(parameter: Parameter): parameter is ValueType {
  return parameter in TYPE_PHRASES;
}

function isNull(value: Typed): boolean {
  return value.kind === 'literal' && value.value === null;
}

function sharedType(all: readonly Typed[], parameter: Exclude<Parameter, ValueType>): ValueType {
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
  const [first] = value.kind === 'call' && value.name === 'coalesce' ? value.args : [];
  if (first) return holds(first);
  // A part of a date, such as its first four characters, is no date.
  const isPart = value.kind === 'call' && !['trim', 'nullif'].includes(value.name);
  return (isPart ? undefined : spelledLike(value)?.holds) ?? 'text';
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
