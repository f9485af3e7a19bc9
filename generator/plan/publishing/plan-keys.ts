import { findByName, sameName } from '../../../spec/names/find-by-name.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import type { Key, Statement } from '../tree/nodes.ts';
import { targetTable } from '../tree/tables.ts';

/** Primary keys, then indexes, then the foreign keys that lead to one of these tables. */
export function planKeys(tables: readonly TargetTable[]): Statement[] {
  return [
    ...tables.flatMap(primaryKey),
    ...tables.flatMap(indexes),
    ...tables.flatMap((table) => foreignKeys(table, tables)),
  ];
}

/** No foreign key leads to a later table, so a later load can drop them all from the last. */
export function planLoadedKeys(tables: readonly TargetTable[]): Statement[] {
  const place = (name: string): number => tables.findIndex((table) => table.name === name);
  return planKeys(tables).filter(
    (key) =>
      key.kind !== 'foreign-key' || place(key.references.table.name) <= place(key.table.name),
  );
}

function key(table: TargetTable, name: string, fields: readonly TargetField[]): Key {
  const columns = fields.map((field) => ({ name: field.name, type: parseFieldType(field.type) }));
  return { table: targetTable(table.name), name, columns };
}

function primaryFields(table: TargetTable): TargetField[] {
  return table.fields.filter((field) => field.primaryKey);
}

function primaryKey(table: TargetTable): Statement[] {
  const fields = primaryFields(table);
  return fields.length > 0
    ? [{ kind: 'primary-key', ...key(table, `pk_${table.name}`, fields) }]
    : [];
}

/** On what rows are found by: the rows that they belong to, and what they are about. */
function indexes(table: TargetTable): Statement[] {
  const [first] = primaryFields(table);
  const isSought = ({ name, required, references }: TargetField): boolean =>
    references?.table === 'concept' ? required && !name.includes('_type_') : !!references;
  return table.fields
    .filter((field) => field !== first && isSought(field))
    .map((field) => ({ kind: 'index', ...key(table, `ix_${table.name}_${field.name}`, [field]) }));
}

function foreignKeys(table: TargetTable, tables: readonly TargetTable[]): Statement[] {
  return table.fields.flatMap((field): Statement[] => {
    const parent = field.references && findByName(tables, field.references.table);
    const [id, other] = parent ? primaryFields(parent) : [];
    if (!parent || !id || other || !sameName(id.name, field.references?.field ?? '')) return [];
    // Databases differ in which types they can compare for a key.
    if (parseFieldType(id.type).kind !== parseFieldType(field.type).kind) return [];
    const references = { table: targetTable(parent.name), columns: [id.name] };
    const name = `fk_${table.name}_${field.name}`;
    return [{ kind: 'foreign-key', ...key(table, name, [field]), references }];
  });
}
