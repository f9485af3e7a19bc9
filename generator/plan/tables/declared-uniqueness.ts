import { findByName } from '../../../spec/names/find-by-name.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { holds, WHOLE } from '../../../spec/warehouse/model-settings.ts';
import { NOT_APPLICABLE, UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import type { Scalar } from '../tree/nodes.ts';
import { all, call, column, integer, isSet } from '../tree/scalars.ts';
import { sameKey } from '../upkeep/changes.ts';
import type { Uniqueness } from './plan-repeats.ts';
import { breachReason, grainReason } from './repeat-reasons.ts';

export function grainOf(table: TargetTable): TargetField[] {
  return (table.grain ?? []).flatMap((name) => findByName(table.fields, name) ?? []);
}

export function oneToOneFields(table: TargetTable): TargetField[] {
  return table.fields.filter(({ cardinality }) => cardinality === 'one-to-one');
}

/** Any number of rows may point to a special member. */
function isShareable(field: TargetField, value: Scalar): Scalar | undefined {
  if (!holds(field, WHOLE)) return undefined;
  return call('in', value, integer(UNKNOWN), integer(NOT_APPLICABLE));
}

/**
 * What the model says that no two rows share. `staged` are the fields that the rows have, and a
 * `numbered` id makes each row differ.
 */
export function declaredUniqueness(
  table: TargetTable,
  staged: ReadonlyMap<string, unknown>,
  numbered: TargetField | undefined,
): Uniqueness[] {
  const isStaged = ({ name }: TargetField): boolean => staged.has(name);
  const voided = table.fields.filter(isStaged).find(({ role }) => role === 'voided');
  const unlessVoided = (of: string): Scalar[] => {
    if (!voided) return [];
    return [call('is not true', isSet(column(voided.name, of), parseFieldType(voided.type)))];
  };
  const unique = (label: string, fields: readonly TargetField[]): Uniqueness => ({
    label,
    columns: fields.map(({ name }) => name),
    isPerSourceRow: false,
  });

  const grain = grainOf(table).filter(isStaged);
  const keys = grain.map(({ name, type, required }) => ({
    name,
    type: parseFieldType(type),
    required,
  }));
  const ofGrain: Uniqueness = {
    ...unique('grain', grain),
    fate: grainReason(table),
    isSame: (a, b) => all(sameKey(keys, a, b), ...unlessVoided(a)),
  };
  const needsCheck = grain.length > 0 && !grainOf(table).some((field) => field === numbered);
  const ofReferences = oneToOneFields(table)
    .filter(isStaged)
    .map((field): Uniqueness => {
      const value = (of: string): Scalar => column(field.name, of);
      const isSame = (a: string, b: string): Scalar => {
        const special = isShareable(field, value(a));
        return all(
          call('=', value(a), value(b)),
          ...(special ? [call('not', special)] : []),
          ...unlessVoided(a),
        );
      };
      const fate = breachReason(
        `one-to-one: another row of ${table.name} has the same ${field.name}`,
      );
      return { ...unique(`one-to-one ${field.name}`, [field]), fate, isSame };
    });
  return [...(needsCheck ? [ofGrain] : []), ...ofReferences];
}
