import { spellField } from '../../../expression/spelling.ts';
import { sidesOf } from '../../../expression/typed.ts';
import { findByName } from '../../../names/find-by-name.ts';
import type { FieldProfile, TableProfile } from '../../../profile/scan-report.ts';
import type { ResolvedStepOf } from '../../../relations/resolve/pipeline.ts';
import { filledDistinct, uniquenessOf } from '../../../relationships/key-facts.ts';
import { type Profiles, profileNamed } from '../../input-profile.ts';
import type { ResolvedMapping } from '../../resolve/resolved-mapping.ts';
import { filterFix } from '../fixes.ts';
import type { Problem } from '../problem.ts';
import { profileOf } from './listed-field.ts';

/** The share of empty rows is rounded in some reports, which must not pass for a repeat. */
const UNIQUE = 0.9995;

function hasRepeats(table: TableProfile, names: readonly string[]): boolean {
  const fields = [...new Set(names)].map((name) => findByName(table.fields, name));
  const [field] = fields;
  if (fields.length > 1) return hasTooFewCombinations(table, fields);
  const uniqueness = field && uniquenessOf(table, field);
  return (
    uniqueness !== undefined &&
    uniqueness > 0 &&
    uniqueness < (field?.fractionEmpty ? UNIQUE : 1 - 1e-9)
  );
}

/** A profile counts each field alone. That still proves a repeat where the rows outnumber all that the values can make. */
function hasTooFewCombinations(
  { rowsChecked = 0 }: TableProfile,
  fields: readonly (FieldProfile | undefined)[],
): boolean {
  let combinations = 1;
  let filled = UNIQUE;
  for (const field of fields) {
    combinations *= (field && filledDistinct(field)) || Number.POSITIVE_INFINITY;
    filled -= field?.fractionEmpty ?? 0;
  }
  return combinations < rowsChecked * filled;
}

/** A profile tells nothing of a computed part, nor of the rows that a filter leaves. */
export function checkKey({ mapping, key, where }: ResolvedMapping, table: TableProfile): Problem[] {
  const fields = key.flatMap((part) => profileOf(part, table) ?? []);
  const [field, second] = fields;
  if (!field || where || fields.length < key.length) return [];
  const place = { kind: 'mapping', mapping: mapping.id } as const;
  const names = fields.map(({ name }) => name);
  const parts = names.map(spellField);
  const problems: Problem[] = [];
  if (hasRepeats(table, names)) {
    const pick = {
      kind: 'pick',
      which: 'first',
      per: parts,
      order: parts,
      reason: 'Repeats its key',
    } as const;
    const changes = [
      { kind: 'steps', owner: place, steps: [...(mapping.steps ?? []), pick] } as const,
    ];
    const message = `The key ${names.join(', ')} is not unique, so its repeats are rejected. Add a part to the key, or pick one row for each.`;
    problems.push({
      severity: 'warning',
      message,
      place,
      fixes: [{ label: 'Pick one row for each', changes }],
    });
  }
  if (!second && field.fractionEmpty && mapping.key.length > 0) {
    const message = `The key ${field.name} is empty in some rows. Such rows are rejected.`;
    problems.push({
      severity: 'warning',
      message,
      place,
      fixes: filterFix(mapping, 'Filter them out', `${spellField(field.name)} is not null`),
    });
  }
  return problems;
}

/** Why a join that expects one match will find several, if the profile shows it. */
export function fanOutOf(step: ResolvedStepOf<'join'>, profiles: Profiles): string | undefined {
  const table =
    step.rows.kind === 'source' ? profileNamed(profiles, step.rows.table.name) : undefined;
  const addsFields = step.join === 'inner' || step.join === 'left';
  if (!table || !addsFields || !step.expect.endsWith('-to-one')) return undefined;

  const terms = step.terms.filter(({ reads }) => reads !== 'left');
  const names = terms.flatMap(({ condition }) => {
    const joined = sidesOf(condition).flatMap((side) => {
      const field = side.kind === 'convert' ? side.value : side;
      return (field.kind === 'field' && step.joined.get(field.name)) || [];
    });
    return joined.slice(0, 1);
  });
  // Any other condition may leave one of the repeats.
  const isPlain = terms.length === 1 || terms.every(({ reads }) => reads === 'both');
  if (!isPlain || names.length < terms.length || !hasRepeats(table, names)) return undefined;
  return (
    `${names.join(' with ')} repeats in ${table.name}, so this join fans out although it expects ${step.expect}. ` +
    'Join a relation that picks one row for each, or expect several.'
  );
}
