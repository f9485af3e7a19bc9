import type { FieldType } from '../../../spec/target/field-type.ts';
import type { ColumnDefinition, TableName } from './nodes.ts';

export function targetTable(name: string): TableName {
  return { area: 'target', name };
}

export function isInTarget({ area }: TableName): boolean {
  return area === 'target' || area === 'records';
}

/** Optional columns, in the order given. */
export function definitions(types: Readonly<Record<string, FieldType>>): ColumnDefinition[] {
  return Object.entries(types).map(([name, type]) => ({ name, type }));
}
