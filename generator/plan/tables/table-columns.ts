import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import type { ColumnDefinition } from '../tree/nodes.ts';

/** `keys` are required, whatever the model says of them. */
export function tableColumns(
  { fields }: TargetTable,
  keys: readonly TargetField[] = [],
): ColumnDefinition[] {
  return fields.map((field) => ({
    name: field.name,
    type: parseFieldType(field.type),
    required: isRequired(field) || keys.includes(field),
  }));
}
