import { NO_CONCEPT } from '../../../concepts/concept.ts';
import { holdsConcepts } from '../../../concepts/concept-field.ts';
import type { TableProfile } from '../../../profile/scan-report.ts';
import type { Fill, ResolvedMapping } from '../../resolve/resolved-mapping.ts';
import type { Rule } from '../../spec.ts';
import { fillWarning, ruleFix } from '../fixes.ts';
import type { Fix, Problem } from '../problem.ts';
import { findSlip, neverSeen } from './find-slip.ts';
import { type ListedField, listedField, quoted } from './listed-field.ts';
import { conditionsOf, valuesPassing } from './value-filters.ts';

type ValueMap = Rule & { kind: 'values' };

const FEW = 3;

/** Compares a value map's entries with the values that reach it. */
export function checkValueMap(
  resolved: ResolvedMapping,
  fill: Fill,
  table: TableProfile,
): Problem[] {
  const { rule } = fill.written;
  const field = fill.kind === 'values' ? listedField(fill.input, table) : undefined;
  if (!field || rule?.kind !== 'values') return [];
  const id = resolved.mapping.id;
  const entries = new Set(rule.entries.map(({ from }) => from.trim()));

  const slips = rule.entries.flatMap(({ from }) => {
    const slip = findSlip(from, field, entries);
    return slip ? { from, ...slip } : [];
  });
  const isPlain = fill.kind === 'values' && fill.input.kind === 'field';
  const reaching = isPlain ? valuesPassing(conditionsOf(resolved), field) : [...field.values];
  const left = reaching.filter(
    (value) => !entries.has(value) && !slips.some(({ meant }) => meant === value),
  );
  const withEntries = (label: string, changed: ValueMap['entries']): Fix[] =>
    ruleFix(id, fill, label, { ...rule, entries: changed });

  const problems = slips.flatMap(({ from, message, meant }) => {
    if (meant === undefined) return [];
    const mended = rule.entries.map((entry) =>
      entry.from === from ? { ...entry, from: meant } : entry,
    );
    return fillWarning(id, fill, message, withEntries(`Change it to "${meant}"`, mended));
  });
  if (left.length > 0) problems.unshift(uncovered(id, fill, rule, field, left));

  // A general table, such as one of all states, is mostly spare entries, and none is a mistake.
  const unseen = slips.flatMap(({ from, meant }) => (meant === undefined ? from : []));
  const isGeneral = left.length === 0 && unseen.length > Math.max(FEW, entries.size / 2);
  if (unseen.length === 0 || isGeneral) return problems;
  const kept = rule.entries.filter(({ from }) => !unseen.includes(from));
  const label = unseen.length === 1 ? 'Remove the entry' : 'Remove the entries';
  return [...problems, fillWarning(id, fill, neverSeen(unseen, field), withEntries(label, kept))];
}

function uncovered(
  id: string,
  fill: Fill,
  rule: ValueMap,
  field: ListedField,
  left: readonly string[],
): Problem {
  const hasElse = rule.otherwise !== undefined;
  const fate = hasElse
    ? 'Such rows get its "else" value.'
    : 'Such rows are rejected. Add entries, or an "else".';
  const message = `The value map lacks ${quoted(left)}, which ${field.name} holds. ${fate}`;

  const blank = holdsConcepts(fill.field) ? NO_CONCEPT : null;
  const to = hasElse ? (rule.otherwise ?? null) : blank;
  if (to === null && fill.field.required) return fillWarning(id, fill, message);
  const entries = [...rule.entries, ...left.map((from) => ({ from, to }))];
  const label = `Add ${left.length === 1 ? 'it' : 'them'} as ${to ?? 'empty'}`;
  return fillWarning(id, fill, message, ruleFix(id, fill, label, { ...rule, entries }));
}
