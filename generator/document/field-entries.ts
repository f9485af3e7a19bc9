import type { FieldMapping } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import type { Feed, MappedTable } from './mapped-tables.ts';

/** One target field within one table mapping. */
export interface FieldEntry {
  readonly name: string;
  /** Undefined where the model lacks the field. */
  readonly target?: TargetField;
  readonly field?: FieldMapping;
  /** On the target field itself, in every mapping. */
  readonly comment: string;
}

/** Every field of the target table, and then those that only the spec still knows. */
export function fieldEntries({ mapping }: Feed, { table, note }: MappedTable): FieldEntry[] {
  const mapped = new Map(
    mapping.fields.map((field) => [
      findByName(table.fields, field.target)?.name ?? field.target,
      field,
    ]),
  );
  const known = [...table.fields, ...(note?.fields ?? []).filter(({ comment }) => comment !== '')];
  const names = known.map(({ name }) => findByName(table.fields, name)?.name ?? name);
  return [...new Set([...names, ...mapped.keys()])].map((name) => ({
    name,
    target: findByName(table.fields, name),
    field: mapped.get(name),
    comment: findByName(note?.fields ?? [], name)?.comment ?? '',
  }));
}
