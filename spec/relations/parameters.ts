import { isLiteralOf } from '../expression/literal.ts';
import type { ParameterFacts } from '../expression/typed.ts';
import { TYPE_PHRASES, type ValueType, widestFieldType } from '../expression/value-type.ts';
import { UsageFailure } from '../failure.ts';
import type { Spec } from '../mapping/spec.ts';
import { didYouMean } from '../names/did-you-mean.ts';
import { findByName } from '../names/find-by-name.ts';
import type { Parameter } from './relation.ts';

/** A date's value that stands for the day of the run. */
const TODAY = 'today';

const EXAMPLES: Readonly<Record<ValueType, string>> = {
  text: 'text',
  integer: '1',
  number: '1.5',
  boolean: 'true',
  date: '2020-12-31',
  datetime: '2020-12-31 14:30:00',
  time: '14:30:00',
};

/** What is wrong with a value for the parameter, if anything. */
export function parameterFault({ name, type }: Parameter, value: string): string | undefined {
  const fits = value.trim() !== '' && isLiteralOf(value, widestFieldType(type));
  if (fits || isToday(type, value)) return undefined;
  const example = type === 'text' ? '' : `, such as ${EXAMPLES[type]}`;
  return `The parameter "${name}" needs ${TYPE_PHRASES[type]}${example}, not "${value}".`;
}

/** The spec as it runs: each parameter's default is its value. `today` is as in `2020-12-31`. */
export function withParameterValues(
  spec: Spec,
  given: Readonly<Record<string, string>>,
  today: string,
): Spec {
  const declared = spec.parameters ?? [];
  const values = new Map<Parameter, string>();
  for (const [name, value] of Object.entries(given)) {
    const parameter = findByName(declared, name);
    if (!parameter) throw new UsageFailure(noSuchParameter(name, declared));
    values.set(parameter, value);
  }
  if (declared.length === 0) return spec;
  const parameters = declared.map((parameter) => {
    const { name, type } = parameter;
    const value = values.get(parameter) ?? parameter.default;
    if (value === undefined) {
      throw new UsageFailure(
        `The parameter "${name}" has no default. Give its value, as in --parameter ${name}=${EXAMPLES[type]}.`,
      );
    }
    const fault = parameterFault(parameter, value);
    if (fault) throw new UsageFailure(fault);
    return { ...parameter, default: isToday(type, value) ? today : value };
  });
  return { ...spec, parameters };
}

/** What an expression knows of a parameter. Before a run, its value may be open. */
export function parameterFacts({ name, type, default: value }: Parameter): ParameterFacts {
  return { name, type, value: value === undefined || isToday(type, value) ? null : value };
}

function isToday(type: ValueType, value: string): boolean {
  return type === 'date' && value.toLowerCase() === TODAY;
}

function noSuchParameter(name: string, declared: readonly Parameter[]): string {
  const remedy = didYouMean(name, declared) || ' Declare it under "parameters".';
  return `The spec has no parameter "${name}".${remedy}`;
}
