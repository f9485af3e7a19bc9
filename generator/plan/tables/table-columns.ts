import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import type { ColumnDefinition } from '../tree/nodes.ts';

export function tableColumns({ fields }: TargetTable): ColumnDefinition[] {
  return fields.map((field) => ({
    name: field.name,
    type: parseFieldType(field.type),
    required: isRequired(field),
  }));
}
