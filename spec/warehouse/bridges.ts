import { findByName } from '../names/find-by-name.ts';
import type { TargetField, TargetModel, TargetTable } from '../target/target-model.ts';

/** A table of the kind `bridge`, with the two tables that it joins and its fields for them. */
export interface Bridge {
  readonly table: TargetTable;
  readonly group: TargetTable;
  readonly groupField: TargetField;
  readonly members: TargetTable;
  readonly memberField: TargetField;
}

/** Undefined for another kind of table, and for a bridge that the model's check finds fault with. */
export function bridgeOf(table: TargetTable, model: TargetModel): Bridge | undefined {
  if (table.kind !== 'bridge') return undefined;
  const ends = table.fields.flatMap((field) => {
    const parent = field.references && findByName(model.tables, field.references.table);
    return parent ? { field, parent } : [];
  });
  const group = ends.find(({ parent }) => parent.kind === 'group');
  const member = ends.find((end) => end !== group);
  if (!group || !member) return undefined;
  return {
    table,
    group: group.parent,
    groupField: group.field,
    members: member.parent,
    memberField: member.field,
  };
}
