import { didYouMean } from '../names/did-you-mean.ts';
import { findByName } from '../names/find-by-name.ts';
import { checkWritten } from './check-written.ts';
import { asType, convert } from './convert.ts';
import { isTimeUnit } from './formats/date-unit.ts';
import { type Operation, SIGNATURES } from './operators.ts';
import {
  comparedType,
  isNull,
  isValueType,
  passedOn,
  sharedType,
  typeHeldBy,
  typeOfChoices,
} from './shared-type.ts';
import { type Expression, ExpressionError } from './syntax.ts';
import type { Span } from './tokens.ts';
import type { FieldFacts, ParameterFacts, Typed } from './typed.ts';
import { isNumeric, type ValueType, widestFieldType } from './value-type.ts';

/** Throws an `ExpressionError` for a name that is no field. */
export type FieldLookup = (name: string, span: Span) => FieldFacts;

/** Throws an `ExpressionError` that points to the first value of a wrong type. */
export function checkTypes(
  expression: Expression,
  findField: FieldLookup,
  parameters: readonly ParameterFacts[] = [],
): Typed {
  const typed = (each: Expression): Typed => checkTypes(each, findField, parameters);
  const span = { start: expression.start, end: expression.end };
  switch (expression.kind) {
    case 'field': {
      const field = findField(expression.name, span);
      return { kind: 'field', type: field.storedAs ?? 'text', ...field, ...span };
    }
    case 'parameter':
      return { kind: 'parameter', ...findParameter(expression.name, parameters, span), ...span };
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

function findParameter(name: string, known: readonly ParameterFacts[], span: Span): ParameterFacts {
  const found = findByName(known, name);
  if (found) return { name: found.name, type: found.type, value: found.value };
  const remedy = didYouMean(name, known) || ' Declare it under "parameters".';
  throw new ExpressionError(`There is no parameter "${name}".${remedy}`, span);
}

function checkCall(call: Expression & { kind: 'call' }, given: readonly Typed[]): Typed {
  const { name, start, end } = call;
  const { parameters, result } = SIGNATURES[name];
  checkWritten(name, given);
  const [first = 'alike'] = parameters;
  const blank = given.find((arg) => arg.kind === 'literal' && !arg.value);
  if (blank && first === 'compared' && (name !== '<>' || isNull(blank))) {
    const message = 'Nothing equals an empty value. Write "is null" or "is not null".';
    throw new ExpressionError(message, blank);
  }
  if (first === 'compared' || name === 'nullif') refuseCodeAsNumber(given);

  const [value, other] = given;
  if (name === 'nullif' && value?.type === 'text' && other) {
    const type = comparedType(given, 'compared');
    if (type !== 'text') return textUnlessEqual(value, other, type, { start, end });
  }
  const shared = typeOfArguments(name, given);
  const args = given.map((arg, index) => {
    const parameter = parameters[index] ?? first;
    // A count of characters, days or decimals. Databases stop at one beyond 32 bits.
    if (parameter === 'integer') return convert(arg, { kind: 'integer' });
    return asType(arg, isValueType(parameter) ? parameter : shared);
  });
  const type = result === 'alike' ? shared : result;
  const typed: Typed = { kind: 'call', name, args, type, start, end };
  const hasTime = value && typeHeldBy(value) === 'datetime';
  if (name === 'add_days' && hasTime) return atTimeOf(value, typed);
  const unit = given.at(-1);
  const isOfDays = unit?.kind === 'literal' && !isTimeUnit(unit.value ?? '');
  const givesDay = isOfDays && (name === 'date_trunc' || (name === 'date_add' && !hasTime));
  return givesDay ? asType(typed, 'date') : typed;
}

function typeOfArguments(name: Operation, given: readonly Typed[]): ValueType {
  if (name === 'coalesce') return typeOfChoices(given);
  const { parameters, result } = SIGNATURES[name];
  const [first = 'alike'] = parameters;
  return result === 'boolean' ? comparedType(given, first) : sharedType(given, first);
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

/** Empties just what `=` would match, such as `999.0` for 999, and leaves other text as it is. */
function textUnlessEqual(value: Typed, blank: Typed, type: ValueType, span: Span): Typed {
  const args = [convert(value, widestFieldType(type), { isLenient: true }), asType(blank, type)];
  const when: Typed = { kind: 'call', name: '=', args, type: 'boolean', ...span };
  const result: Typed = { kind: 'literal', type: 'text', value: null, ...span };
  return { kind: 'case', type: 'text', branches: [{ when, result }], otherwise: value, ...span };
}

function atTimeOf(datetime: Typed, day: Typed): Typed {
  const args = [day, asType(asType(datetime, 'datetime'), 'time')];
  const span = { start: day.start, end: day.end };
  return { kind: 'call', name: 'make_datetime', args, type: 'datetime', ...span };
}
