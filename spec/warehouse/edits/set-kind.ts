import { findByName, sameName } from '../../names/find-by-name.ts';
import { idFieldOf } from '../../target/id-field.ts';
import { impliedByName } from '../../target/key-conventions.ts';
import type {
  Calendar,
  TableKind,
  TargetField,
  TargetModel,
  TargetTable,
} from '../../target/target-model.ts';
import { lacksOf } from '../lacking-fields.ts';
import {
  FIELD_SETTINGS,
  isOfKind,
  MEMBER_KINDS,
  ROLE_SETTINGS,
  settingsNotFor,
  TABLE_SETTINGS,
} from '../model-settings.ts';

const FIRST_CALENDAR: Calendar = { grain: 'day', from: '2000-01-01', to: '2035-12-31' };

/** Drops the settings that the new kind cannot have, which no form would show any more. */
export function withKind(table: TargetTable, kind: TableKind | undefined): TargetTable {
  const none = (settings: readonly string[]): object =>
    Object.fromEntries(settings.map((setting) => [setting, undefined]));
  const unfit = none(settingsNotFor({ kind }, FIELD_SETTINGS));
  const fields = table.fields.map(({ role, ...field }) => ({
    ...field,
    ...unfit,
    role: role && isOfKind({ kind }, ROLE_SETTINGS[role].kinds) ? role : undefined,
  }));
  const calendar = kind === 'calendar' ? (table.calendar ?? FIRST_CALENDAR) : undefined;
  return { ...table, ...none(settingsNotFor({ kind }, TABLE_SETTINGS)), kind, calendar, fields };
}

/** Adds every field that the table's settings call for. */
export function withLackingFields(table: TargetTable, model: TargetModel): TargetTable {
  let { fields } = table;
  for (const { field, previousOf } of lacksOf(table, model)) {
    const { role, primaryKey } = field;
    const namesake = findByName(fields, field.name);
    if (!namesake) fields = primaryKey ? [field, ...fields] : [...fields, field];
    fields = fields.map((each) => {
      if (each === namesake) return { ...each, role, primaryKey };
      return each.name === previousOf ? { ...each, previous: field.name } : each;
    });
  }
  return { ...table, fields };
}

/** The fields that reference nothing yet, and are named as another table's surrogate key is. */
export function likelyReferences(table: TargetTable, model: TargetModel): TargetField[] {
  const keys = model.tables.flatMap((other) => {
    const id =
      other.name !== table.name && isOfKind(other, MEMBER_KINDS) && idFieldOf(other, model);
    return id && !sameName(id.name, 'id') ? [{ table: other.name, field: id.name }] : [];
  });
  // The longest name decides between `date_wk` and `birth_date_wk`.
  keys.sort((a, b) => b.field.length - a.field.length);
  // A fact's first field may pass for its own key, and be a dimension's.
  const own = isOfKind(table, MEMBER_KINDS) ? idFieldOf(table, model) : undefined;
  return table.fields.flatMap((field) => {
    if (field.references || field.of || field.name === own?.name) return [];
    const name = `_${field.name.toLowerCase()}`;
    const references = keys.find((key) => name.endsWith(`_${key.field.toLowerCase()}`));
    return references ? [withReference(field, table, references)] : [];
  });
}

/** A first `_wk` was the table's own key only as long as it referenced nothing. */
export function withReference(
  field: TargetField,
  table: TargetTable,
  references: TargetField['references'],
): TargetField {
  if (!references) return { ...field, references, view: undefined, cardinality: undefined };
  const wasKey = impliedByName(field, table).primaryKey;
  return { ...field, references, ...(wasKey && { primaryKey: undefined, required: false }) };
}

export function withLikelyReferences(table: TargetTable, model: TargetModel): TargetTable {
  const linked = likelyReferences(table, model);
  return { ...table, fields: table.fields.map((field) => findByName(linked, field.name) ?? field) };
}
