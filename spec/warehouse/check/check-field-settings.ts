import type { Problem } from '../../mapping/check/problem.ts';
import { findByName } from '../../names/find-by-name.ts';
import { parseFieldType } from '../../target/field-type.ts';
import { idFieldOf } from '../../target/id-field.ts';
import type { TargetField, TargetModel, TargetTable } from '../../target/target-model.ts';
import {
  DATES,
  FIELD_SETTINGS,
  holds,
  isOfKind,
  kindPhrase,
  MEMBER_KINDS,
  NUMBERS,
  ROLE_SETTINGS,
  settingsNotFor,
  WHOLE,
} from '../model-settings.ts';
import { fieldError, namingFaults } from './model-problem.ts';

export function checkFieldSettings(table: TargetTable, model: TargetModel): Problem[] {
  const unfit = settingsNotFor(table, FIELD_SETTINGS);
  const id = isOfKind(table, MEMBER_KINDS) ? idFieldOf(table, model) : undefined;
  return table.fields.flatMap((field) =>
    [
      ...unfit
        .filter((setting) => field[setting] !== undefined)
        .map((setting) => misplaced(`"${setting}"`, kindPhrase(FIELD_SETTINGS[setting][0]), table)),
      ...(field === id ? surrogateFaults(field) : []),
      ...roleFaults(field, table),
      ...(table.kind === 'dimension' ? historyFaults(field, table, field === id) : []),
      ...(table.kind === 'fact' ? factFaults(field, table) : []),
    ].map((message) => fieldError(table, field, message)),
  );
}

function misplaced(what: string, owner: string, table: TargetTable): string {
  return `${what} is for a field of ${owner}, and this is ${kindPhrase(table.kind)}. Remove it, or change the table’s kind.`;
}

function surrogateFaults(field: TargetField): string[] {
  if (field.role) {
    return [
      `The surrogate key cannot have the role "${field.role}". Give each a field of its own.`,
    ];
  }
  return holds(field, WHOLE) ? [] : [`Warren numbers a surrogate key. Make it ${WHOLE.phrase}.`];
}

function roleFaults(field: TargetField, table: TargetTable): string[] {
  const { role } = field;
  if (!role) return [];
  const { kinds, holds: values } = ROLE_SETTINGS[role];
  if (!isOfKind(table, kinds)) {
    return [misplaced(`The role "${role}"`, kindPhrase(kinds[0]), table)];
  }
  const first = table.fields.find((each) => each.role === role);
  if (first && first !== field && role !== 'natural key') {
    return [`${first.name} has the role "${role}" already. Give it to one field only.`];
  }
  if (values && !holds(field, values)) {
    return [
      `It is ${field.type}, which does not suit the role "${role}". Make it ${values.phrase}.`,
    ];
  }
  const type = parseFieldType(field.type);
  return role === 'weight' && type.kind === 'decimal' && type.scale === 0
    ? ['A weight is a fraction, and this type has no decimals. Make it a float.']
    : [];
}

function historyFaults(field: TargetField, table: TargetTable, isId: boolean): string[] {
  const { history = 1, previous, role } = field;
  if (history > 1 && (isId || role)) {
    const part = role ? `has the role "${role}"` : 'is the surrogate key';
    return [`It ${part}, and only an attribute has history. Remove "history".`];
  }
  if (previous && history !== 3) {
    return ['"previous" goes with history 3. Remove it, or set "history: 3".'];
  }
  const old = previous === undefined ? undefined : findByName(table.fields, previous);
  if (!old) return [];
  const isShared = table.fields.some((each) => each !== field && each.previous === previous);
  if (isShared || old.role || old.primaryKey || (old.history ?? 1) > 1) {
    return [`${old.name} has another part already. Name a field of its own as "previous".`];
  }
  const [kept, given] = [old, field].map(({ type }) => JSON.stringify(parseFieldType(type)));
  return kept === given ? [] : [`${old.name} keeps its old values. Make that ${field.type} too.`];
}

function factFaults(field: TargetField, table: TargetTable): string[] {
  const { lag, measure } = field;
  const isComputed = !!lag || measure === 'sum' || measure === 'avg';
  const faults = (lag ?? []).flatMap((name) => namingFaults(table, 'lag', name, DATES));
  if (lag && lag[0] === lag[1]) faults.push('Its lag names one field twice. Name two dates.');
  if (isComputed && !holds(field, NUMBERS)) {
    const what = lag ? 'a lag' : `a measure with ${measure}`;
    faults.push(`It is ${field.type}, and ${what} is a number. Change its type.`);
  }
  return faults;
}
