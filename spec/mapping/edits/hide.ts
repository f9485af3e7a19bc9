import type { Spec } from '../spec.ts';

type TableNames = NonNullable<Spec['hidden']>;

/** Hiding concerns the canvas alone: a hidden table keeps its mappings, and they still run. */
export function setHidden(spec: Spec, tables: TableNames, isHidden: boolean): Spec {
  function namesOn(side: keyof TableNames): string[] {
    const names = new Set(spec.hidden?.[side]);
    for (const name of tables[side]) {
      if (isHidden) names.add(name);
      else names.delete(name);
    }
    return [...names];
  }
  const source = namesOn('source');
  const target = namesOn('target');
  return { ...spec, hidden: source.length + target.length > 0 ? { source, target } : undefined };
}
