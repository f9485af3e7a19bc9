import type { DerivedFunction } from '../../../spec/expression/functions.ts';
import { type Operation, SIGNATURES } from '../../../spec/expression/operators.ts';
import type { Typed } from '../../../spec/expression/typed.ts';
import type { Scalar } from '../tree/nodes.ts';
import { call, choose, integer, NULL } from '../tree/scalars.ts';
import { DATE_LOWERINGS, type Derivation, type Keep } from './lower-dates.ts';

/** Some database's template has these arguments more than once. */
const REPEATING: readonly Operation[] = [
  ...(['left', 'right', 'substring', 'split_part', 'lpad', 'rpad', 'regexp_extract'] as const),
  ...(['json_value', 'json_query', 'trim', 'floor', 'ceil', 'least', 'greatest'] as const),
];
const ZERO = integer(0);

const DERIVED: Readonly<Record<DerivedFunction, Derivation>> = {
  ...DATE_LOWERINGS,
  trunc: ([value = NULL]) =>
    choose([{ when: call('<', value, ZERO), result: call('ceil', value) }], call('floor', value)),
  concat_ws: ([separator = NULL, ...texts], keep) => {
    const joined = keep(call('concat', ...texts.map((text) => call('||', separator, text))));
    const start = call('plus', call('length', separator), integer(1));
    return call('substring', joined, start, call('length', joined));
  },
};

function isDerived(name: Operation): name is DerivedFunction {
  return Object.hasOwn(DERIVED, name);
}

/** The call as operations that every dialect has. `values` are its lowered arguments. */
export function lowerOperation(
  { name, type, args }: Typed & { kind: 'call' },
  values: readonly Scalar[],
  keep: Keep,
): Scalar {
  if (isDerived(name)) return DERIVED[name](values.map(keep), keep);
  const inputs = REPEATING.includes(name) ? values.map(keep) : values;
  const [first = NULL] = inputs;
  if (name === '||') {
    const parts = inputs.flatMap((it) => (it.kind === 'call' && it.name === name ? it.args : it));
    return call(name, ...parts);
  }
  if (SIGNATURES[name].parameters[0] === 'ordered' && args[0]?.type === 'text') {
    return call(name, ...inputs.map((text) => call('by bytes', text)));
  }
  if (name === 'power' || name === 'sqrt' || name === 'ln') {
    // Databases differ in the last bits.
    const result = keep(call(name, ...inputs));
    return call('in 15 digits', result, keep(call('magnitude', result)));
  }
  if (type !== 'integer') return call(name, ...inputs);

  const negated = call('whole -', ZERO, first);
  if (name === 'negate') return negated;
  if (name === 'abs') return choose([{ when: call('<', first, ZERO), result: negated }], first);
  const isWhole = name === '+' || name === '-' || name === '*' || name === '%';
  return call(isWhole ? `whole ${name}` : name, ...inputs);
}
