import { fieldNamesOf, type Typed } from '../../../expression/typed.ts';
import type { Pipeline } from '../../../relations/resolve/pipeline.ts';
import type { ResolvedMapping } from '../../resolve/resolved-mapping.ts';
import type { ListedField } from './listed-field.ts';

export const EQUALITIES = ['=', '<>', 'in', 'not in'];

/** What a row must meet to be loaded: `where`, and the filters of the steps and relations before it. */
export function conditionsOf({ input, where }: ResolvedMapping): Typed[] {
  return [...(input ? filtersOf(input) : []), ...(where ? [where] : [])];
}

function filtersOf({ from, steps }: Pipeline): Typed[] {
  const own = steps.flatMap((step) => (step.kind === 'filter' ? step.condition : []));
  return from.kind === 'relation' ? [...filtersOf(from.pipeline), ...own] : own;
}

export function literalsOf(node: Typed): string[] {
  const args = node.kind === 'call' ? node.args : [];
  return args.flatMap((arg) =>
    arg.kind === 'literal' && arg.value !== null ? arg.value.trim() : [],
  );
}

/** The listed values that no condition is known to rule out. */
export function valuesPassing(conditions: readonly Typed[], field: ListedField): string[] {
  const own = conditions.filter((condition) => fieldNamesOf(condition).includes(field.name));
  return [...field.values].filter((value) =>
    own.every((it) => holdsFor(it, field.name, value) !== false),
  );
}

/** Undefined where that depends on more than comparing this field with literals. */
function holdsFor(condition: Typed, field: string, value: string): boolean | undefined {
  if (condition.kind !== 'call') return undefined;
  const { name, args } = condition;
  if (name === 'and' || name === 'or' || name === 'not') {
    const results = args.map((arg) => holdsFor(arg, field, value));
    if (name === 'not') return results[0] === undefined ? undefined : !results[0];
    const decisive = name === 'or';
    if (results.includes(decisive)) return decisive;
    return results.includes(undefined) ? undefined : !decisive;
  }
  // The listed values are not empty, so `coalesce` gives them as they are.
  const [first] = args;
  const subject = first?.kind === 'call' && first.name === 'coalesce' ? first.args[0] : first;
  const literals = literalsOf(condition);
  const isOfField = subject?.kind === 'field' && subject.name === field;
  if (isOfField && (name === 'is null' || name === 'is not null')) return name === 'is not null';
  if (!isOfField || !EQUALITIES.includes(name) || literals.length < args.length - 1) {
    return undefined;
  }
  return literals.includes(value) === (name === '=' || name === 'in');
}
