import type { Typed } from './typed.ts';
import type { ValueType } from './value-type.ts';

/** The values of which a `case` or a `coalesce` gives one. Any other value has none. */
export function choicesOf(value: Typed): readonly Typed[] {
  if (value.kind === 'call' && value.name === 'coalesce') return value.args;
  if (value.kind !== 'case') return [];
  const results = value.branches.map(({ result }) => result);
  return value.otherwise ? [...results, value.otherwise] : results;
}

/** A `case` or a `coalesce` with each of its choices converted to the type. */
export function withChoices(value: Typed, type: ValueType, each: (choice: Typed) => Typed): Typed {
  if (value.kind === 'call') return { ...value, type, args: value.args.map(each) };
  if (value.kind !== 'case') return value;
  const branches = value.branches.map(({ when, result }) => ({ when, result: each(result) }));
  return { ...value, type, branches, otherwise: value.otherwise && each(value.otherwise) };
}

/** A `coalesce` as the `case` that it stands for. */
export function asCase(value: Typed): Typed {
  if (value.kind !== 'call') return value;
  const span = { start: value.start, end: value.end };
  const branches = value.args.map((result) => ({
    when: { kind: 'call', name: 'is not null', args: [result], type: 'boolean', ...span } as const,
    result,
  }));
  return { kind: 'case', type: value.type, branches, ...span };
}
