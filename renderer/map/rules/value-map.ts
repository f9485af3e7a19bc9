import { create } from 'zustand';
import type { Literal, Rule } from '../../../spec/mapping/spec.ts';

export type ValueMap = Extract<Rule, { kind: 'values' }>;

/** The source value whose input had the focus last. A picked concept goes there. */
export const useActiveValue = create<string | undefined>(() => undefined);

/** An entry keeps its place when it changes. Without something to become, it is removed. */
export function withEntry(rule: ValueMap, value: string, becomes: Literal | undefined): ValueMap {
  const targets = new Map(rule.entries.map(({ from, to }) => [from, to]));
  if (becomes === undefined) targets.delete(value);
  else targets.set(value, becomes);
  return { ...rule, entries: [...targets].map(([from, to]) => ({ from, to })) };
}
