import { sameName } from '../names/find-by-name.ts';
import type { FieldMapping, Spec, TableMapping } from './spec.ts';

export function findMapping(spec: Spec, id: string): TableMapping | undefined {
  return spec.mappings.find((mapping) => mapping.id === id);
}

export function findFieldMapping(mapping: TableMapping, target: string): FieldMapping | undefined {
  return mapping.fields.find((field) => sameName(field.target, target));
}
