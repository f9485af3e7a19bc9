import { spelledLike } from '../expression/convert.ts';
import { nodesOf } from '../expression/typed.ts';
import { expressionsOf, type ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import type { SourcePlace } from '../mapping/spec.ts';
import type { FieldRole } from '../target/target-model.ts';
import { isOfKind } from '../warehouse/model-settings.ts';
import { isNeeded, originOf, originsOf, pipelinesOf } from './tested-spec.ts';

/** How the spec uses a source field. An earlier one wins over a later one. */
export const USES = ['key', 'link', 'optional link', 'date', 'time'] as const;

export type Use = (typeof USES)[number];

const FOUND_BY_VALUE = ['calendar', 'band', 'minidimension'] as const;

/** A band that holds the made-up value of any field. */
const BAND_LIMITS: Partial<Record<FieldRole, string>> = { low: '0', high: '1000' };

export function usesIn(resolved: ResolvedMapping): (SourcePlace & { use: Use })[] {
  const table = resolved.input?.table;
  const as = (use: Use) => (place: SourcePlace) => ({ ...place, use });
  const keys = resolved.key.flatMap((part) => originsOf(table, part));
  const references = resolved.fills.flatMap((fill) => {
    // These are found by a value, and not by the key of a row.
    if (fill.kind !== 'reference' || isOfKind(fill.table, FOUND_BY_VALUE)) return [];
    const use = isNeeded(fill) ? 'link' : 'optional link';
    return fill.key.flatMap((part) => originsOf(table, part)).map(as(use));
  });
  const steps = pipelinesOf(resolved).flatMap(([, pipeline]) => pipeline.steps);
  const joined = steps.flatMap((step) => {
    if (step.kind === 'merge') {
      return step.member.flatMap((part) => originsOf(step.before, part)).map(as('key'));
    }
    const terms = step.kind === 'join' ? step.terms.filter(({ reads }) => reads === 'both') : [];
    return terms.flatMap(({ condition }) => originsOf(step.after, condition)).map(as('link'));
  });
  const readAs = expressionsOf(resolved)
    .flatMap(nodesOf)
    .flatMap((node) => {
      const field = node.kind === 'convert' ? spelledLike(node.value) : undefined;
      const place = field && originOf(table, field.name);
      if (!place) return [];
      if (node.type.startsWith('date')) return [as('date')(place)];
      return node.type === 'time' ? [as('time')(place)] : [];
    });
  return [...(keys.length === 1 ? keys.map(as('key')) : []), ...references, ...joined, ...readAs];
}

/** A value that a value map knows, or a band's limit, so that it does not reject the row. */
export function firstEntriesIn({
  fills,
  input,
}: ResolvedMapping): (SourcePlace & { value: string })[] {
  return fills.flatMap((fill) => {
    const limit = fill.kind === 'value' && fill.field.role && BAND_LIMITS[fill.field.role];
    if (limit) return originsOf(input?.table, fill.value).map((it) => ({ ...it, value: limit }));
    const value = fill.kind === 'values' && fill.entries.find(({ from }) => from !== '')?.from;
    if (!value) return [];
    const [only, second] = originsOf(input?.table, fill.input);
    return only && !second ? [{ ...only, value }] : [];
  });
}
