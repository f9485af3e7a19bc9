import cdm4 from '../../cdm-schemas/cdm-4.json';
import cdm50 from '../../cdm-schemas/cdm-5.0.json';
import cdm51 from '../../cdm-schemas/cdm-5.1.json';
import cdm52 from '../../cdm-schemas/cdm-5.2.json';
import cdm53 from '../../cdm-schemas/cdm-5.3.json';
import cdm54 from '../../cdm-schemas/cdm-5.4.json';
import cdm55 from '../../cdm-schemas/cdm-5.5.json';
import cdm60 from '../../cdm-schemas/cdm-6.0.json';
import type { TargetField, TargetModel } from './target-model.ts';

interface SchemaField {
  readonly type: string;
  readonly required?: boolean;
  readonly primaryKey?: boolean;
  /** `table.field` */
  readonly references?: string;
  readonly domain?: string;
}

/** Fields by name, in tables by name. */
type Schema = Readonly<Record<string, Readonly<Record<string, SchemaField>>>>;

const SCHEMAS = new Map<string, Schema>([
  ['cdm-4', cdm4],
  ['cdm-5.0', cdm50],
  ['cdm-5.1', cdm51],
  ['cdm-5.2', cdm52],
  ['cdm-5.3', cdm53],
  ['cdm-5.4', cdm54],
  ['cdm-5.5', cdm55],
  ['cdm-6.0', cdm60],
]);

export const BUILT_IN_TARGET_IDS: readonly string[] = [...SCHEMAS.keys()];

export const DEFAULT_TARGET_ID = 'cdm-5.4';

/** Undefined when `id` is not one of `BUILT_IN_TARGET_IDS`. */
export function builtInTarget(id: string): TargetModel | undefined {
  const schema = SCHEMAS.get(id);
  if (!schema) return undefined;
  const tables = Object.entries(schema).map(([name, fields]) => ({
    name,
    fields: Object.entries(fields).map(([name, field]) => targetField(name, field)),
  }));
  return { name: id, tables };
}

function targetField(name: string, { references, ...traits }: SchemaField): TargetField {
  const [table, field] = references?.split('.') ?? [];
  return {
    name,
    required: false,
    ...traits,
    ...(table && field && { references: { table, field } }),
  };
}
