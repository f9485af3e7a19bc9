import { spellField, spellText } from '../../../expression/spelling.ts';
import { nodesOf, type Typed } from '../../../expression/typed.ts';
import type { TableProfile } from '../../../profile/scan-report.ts';
import type { ResolvedMapping } from '../../resolve/resolved-mapping.ts';
import { filterFix } from '../fixes.ts';
import { mappingProblem, type Problem } from '../problem.ts';
import { findSlip } from './find-slip.ts';
import { type ListedField, listedField, quoted } from './listed-field.ts';
import { conditionsOf, EQUALITIES, literalsOf, valuesPassing } from './value-filters.ts';

/** A filter that picks a few codes from hundreds is a selection, and forgets nothing. */
const MOST_CLASSES = 20;

/**
 * Filters that sort a table's rows by a class, and leave a class that none of them names. Its rows
 * would vanish unnoticed. `siblings` are all the mappings that read the table.
 */
export function checkFilters(
  resolved: ResolvedMapping,
  siblings: readonly ResolvedMapping[],
  table: TableProfile,
): Problem[] {
  const tested = new Map<string, Typed>();
  for (const node of conditionsOf(resolved).flatMap(nodesOf)) {
    const [subject] = node.kind === 'call' && EQUALITIES.includes(node.name) ? node.args : [];
    if (subject?.kind === 'field') tested.set(subject.name, subject);
  }

  return [...tested.values()].flatMap((subject) => {
    const field = listedField(subject, table);
    if (!field || field.values.size > MOST_CLASSES) return [];
    const left = forgottenValues(resolved, siblings, field);
    if (left.length === 0) return [];

    const { mapping } = resolved;
    const message =
      `No filter names ${quoted(left)}, which ${field.name} holds, so such rows are left out. ` +
      'Add them, or name them in a "not in".';
    const condition = `${spellField(field.name)} not in (${left.map(spellText).join(', ')})`;
    const fixes = resolved.where ? filterFix(mapping, 'Leave them out on purpose', condition) : [];
    return { ...mappingProblem('warning', mapping, message), fixes };
  });
}

/** Only the first of the mappings that sort by the field is told of them. */
function forgottenValues(
  resolved: ResolvedMapping,
  siblings: readonly ResolvedMapping[],
  field: ListedField,
): string[] {
  const sortsBy = (mapping: ResolvedMapping): boolean => comparedWith(field, mapping).length > 0;
  // A mapping into another table that takes every row says nothing of what this one forgets.
  const sorting = siblings.filter((it) => it.target === resolved.target || sortsBy(it));
  if (sorting.find(sortsBy) !== resolved) return [];

  const named = new Set(sorting.flatMap((it) => comparedWith(field, it)));
  // A literal that the report lacks has its own warning, and may be meant for any of the values.
  if (field.isComplete && [...named].some((literal) => !field.values.has(literal))) return [];
  const misspelt = [...named].map((literal) => findSlip(literal, field, named)?.meant);
  const passing = sorting.flatMap((it) => valuesPassing(conditionsOf(it), field));
  const covered = new Set([...named, ...misspelt, ...passing]);
  return [...field.values].filter((value) => !covered.has(value));
}

/** The literals that the mapping's conditions compare the field with. */
function comparedWith({ name }: ListedField, mapping: ResolvedMapping): string[] {
  return conditionsOf(mapping)
    .flatMap(nodesOf)
    .flatMap((node) => {
      const [subject] = node.kind === 'call' ? node.args : [];
      return subject?.kind === 'field' && subject.name === name ? literalsOf(node) : [];
    });
}
