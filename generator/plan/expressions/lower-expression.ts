import { isFunctionName } from '../../../spec/expression/functions.ts';
import { SIGNATURES } from '../../../spec/expression/operators.ts';
import type { Typed } from '../../../spec/expression/typed.ts';
import { widestFieldType } from '../../../spec/expression/value-type.ts';
import type { Branch, Scalar } from '../tree/nodes.ts';
import { all, call, choose, isNotNull, isNull, literal, NULL } from '../tree/scalars.ts';
import { lowerConversion, trimmed } from './lower-conversion.ts';
import { isArithmetic, lowerDecimal } from './lower-decimal.ts';
import { lowerOperation } from './lower-operation.ts';
import { fault, jsonFault, type Lowered, type Lowering, subjectOf } from './lowered.ts';

/** Once an argument meets this condition, the later ones are not looked at. */
const STOPS = {
  and: (argument) => call('not', argument),
  or: (argument) => argument,
  coalesce: isNotNull,
} satisfies Record<string, (argument: Scalar) => Scalar>;

function isShortCircuit(name: string): name is keyof typeof STOPS {
  return Object.hasOwn(STOPS, name);
}

export function lowerExpression(node: Typed, context: Lowering): Lowered {
  switch (node.kind) {
    case 'field': {
      const value = context.steps.field(node.name);
      return { value: node.type === 'text' ? call('unless blank', value) : value, faults: [] };
    }
    case 'parameter': {
      const value = literal(node.value, widestFieldType(node.type));
      const named = value.kind === 'literal' ? { ...value, parameter: node.name } : value;
      return { value: named, faults: [] };
    }
    case 'literal':
      return { value: literal(node.value, widestFieldType(node.type)), faults: [] };
    case 'convert': {
      const given = lowerExpression(node.value, context);
      const { value, faults } = lowerConversion(node, given.value, context);
      return { value, faults: [...given.faults, ...faults] };
    }
    case 'call':
      return lowerCall(node, context);
    case 'case':
      return lowerCase(node, context);
  }
}

function lowerCall(node: Typed & { kind: 'call' }, context: Lowering): Lowered {
  const { steps } = context;
  const args = node.args.map((arg) => lowerExpression(arg, context));
  const isDecimal = node.type === 'number' && isArithmetic(node.name);
  const values = args.map((arg) => (isDecimal && arg.uncorrected) || arg.value);
  const faults = args.flatMap((arg) => arg.faults);
  const subject = subjectOf(node);

  const { name } = node;
  if (isShortCircuit(name) && args.slice(1).some((arg) => arg.faults.length > 0)) {
    const stop = STOPS[name];
    const inTurn = args.flatMap((arg) => [...arg.faults, { when: stop(arg.value), result: NULL }]);
    return { value: call(name, ...values), faults: firstOf(inTurn.slice(0, -1), context) };
  }
  if (ignoresSpaces(node)) return { value: lowerTextEquality(node, values, context), faults };
  const keep = (value: Scalar): Scalar => steps.named(subject, value);
  if (name === 'json_value' || name === 'json_query') {
    const [json = NULL] = values.map(keep);
    const value = keep(lowerOperation(node, values, keep));
    return { value, faults: [...faults, jsonFault(context, json, subject)] };
  }
  if (!SIGNATURES[name].canFail) return { value: lowerOperation(node, values, keep), faults };

  const inputs = values.map(keep);
  const value = keep(lowerOperation(node, inputs, keep));
  const variables = inputs.filter((input) => input.kind !== 'literal');
  const hasFailed = all(isNull(value), ...variables.map(isNotNull));
  const operation = isFunctionName(node.name) ? `${node.name}()` : `"${node.name}"`;
  const reason = `${operation} gives no result for ${subject}`;
  const allFaults = [...faults, fault(context, hasFailed, reason)];
  if (!isDecimal) return { value, faults: allFaults };

  const hasQuotient = args.some((arg) => arg.uncorrected);
  const calculation = { name: node.name, inputs, result: value, hasQuotient };
  const decimal = lowerDecimal(calculation, subject, context);
  return { ...decimal, faults: [...allFaults, ...decimal.faults] };
}

/** As in a value map, spaces around text count only where the spec itself writes some. */
function ignoresSpaces({ name, args }: Typed & { kind: 'call' }): boolean {
  const isEquality = name === 'nullif' || SIGNATURES[name].parameters[0] === 'compared';
  const isSpaced = (arg: Typed): boolean => arg.kind === 'literal' && /^ | $/.test(arg.value ?? '');
  return isEquality && args.every((arg) => arg.type === 'text' && !isSpaced(arg));
}

function lowerTextEquality(
  node: Typed & { kind: 'call' },
  values: readonly Scalar[],
  { steps }: Lowering,
): Scalar {
  const inputs =
    node.name === 'nullif' ? values.map((value) => steps.named(subjectOf(node), value)) : values;
  const bare = node.args.map((arg, index) => {
    const input = inputs[index] ?? NULL;
    return arg.kind === 'literal' ? input : trimmed(arg, input, steps);
  });
  if (node.name !== 'nullif') return lowerOperation(node, bare, (value) => value);
  return choose([{ when: call('=', ...bare), result: NULL }], inputs[0]);
}

/** A branch that is not taken rejects nothing. */
function lowerCase(node: Typed & { kind: 'case' }, context: Lowering): Lowered {
  const branches = node.branches.map(({ when, result }) => ({
    when: lowerExpression(when, context),
    result: lowerExpression(result, context),
  }));
  const otherwise = node.otherwise && lowerExpression(node.otherwise, context);
  const value = choose(
    branches.map(({ when, result }) => ({ when: when.value, result: result.value })),
    otherwise?.value,
  );

  const parts = [...branches.flatMap(({ when, result }) => [when, result]), otherwise];
  if (!parts.some((part) => part?.faults.length)) return { value, faults: [] };
  const inTurn = branches.flatMap(({ when, result }) => [
    ...when.faults,
    { when: when.value, result: choose(result.faults) },
  ]);
  return { value, faults: firstOf([...inTurn, ...(otherwise?.faults ?? [])], context) };
}

/** One fault from a list in which a null reason means that all is well. */
function firstOf(branches: readonly Branch[], { steps, purpose }: Lowering): Branch[] {
  const reason = steps.named(`${purpose} fault`, choose(branches));
  return [{ when: isNotNull(reason), result: reason }];
}
