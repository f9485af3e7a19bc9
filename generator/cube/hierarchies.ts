import { Failure } from '../../spec/failure.ts';
import { idFieldOf } from '../../spec/target/id-field.ts';
import type { TargetField, TargetModel, TargetTable } from '../../spec/target/target-model.ts';
import { hasVersions, naturalKeysOf } from '../../spec/warehouse/dimensions/dimension-fields.ts';
import {
  type FieldPath,
  findPath,
  type Hop,
  hopOf,
} from '../../spec/warehouse/marts/field-path.ts';
import { calendarLevels } from './calendar-levels.ts';
import { plainName } from './stored-names.ts';

export interface CubeHierarchy {
  /** The dimension's own hierarchy has none. */
  readonly name?: string;
  /** From the coarsest. */
  readonly levels: readonly FieldPath[];
}

const DIMENSION_KINDS: readonly TargetTable['kind'][] = [
  'dimension',
  'minidimension',
  'band',
  'calendar',
];

export function isCubeDimension({ kind }: TargetTable): boolean {
  return DIMENSION_KINDS.includes(kind);
}

/** Its members, its declared hierarchies, each attribute alone, and the same of each outrigger. */
export function hierarchiesOf(
  table: TargetTable,
  model: TargetModel,
  passed: readonly TargetTable[] = [],
): CubeHierarchy[] {
  const own = (field: TargetField): FieldPath => ({ hops: [], field });
  const members = memberLevels(table, model);
  const attributes = attributesOf(table, model).filter((field) => !members.includes(field));
  const outriggers = table.fields
    .flatMap((field) => hopOf(field, model) ?? [])
    .filter((hop) => isCubeDimension(hop.table) && ![...passed, table].includes(hop.table));
  return [
    ...(members.length > 0 ? [{ levels: members.map(own) }] : []),
    ...(table.hierarchies ?? []).map(({ name, levels }) => ({
      name,
      levels: levels.map((level) => declaredLevel(level, table, model)),
    })),
    ...attributes.map((field) => ({ name: plainName(field.name), levels: [own(field)] })),
    ...outriggers.flatMap((hop) =>
      hierarchiesOf(hop.table, model, [...passed, table]).map((each) => behind(hop, each)),
    ),
  ];
}

function behind(hop: Hop, { name, levels }: CubeHierarchy): CubeHierarchy {
  return {
    name: [plainName(hop.field.name), name].filter(Boolean).join('_'),
    levels: levels.map(({ hops, field }) => ({ hops: [hop, ...hops], field })),
  };
}

function declaredLevel(name: string, table: TargetTable, model: TargetModel): FieldPath {
  const path = findPath(name, table, model);
  if (typeof path === 'string') throw new Failure(`A hierarchy cannot be made. ${path}`);
  if (path.hops.some((hop) => hop.table.kind === 'bridge')) {
    throw new Failure(
      `A hierarchy of ${table.name} cannot hold ${name}, which has several values.`,
    );
  }
  return path;
}

/** By the natural key and not the id, so that all versions of a member are one member. */
function memberLevels(table: TargetTable, model: TargetModel): TargetField[] {
  if (table.kind === 'calendar') return calendarLevels(table);
  const attributes = attributesOf(table, model);
  if (table.kind === 'band' && attributes[0]) return [attributes[0]];
  const keys = naturalKeysOf(table);
  if (keys.length > 0) return keys;

  const id = idFieldOf(table, model);
  return id && !hasVersions(table) && table.kind !== 'minidimension' ? [id] : [];
}

export function attributesOf(table: TargetTable, model: TargetModel): TargetField[] {
  const id = idFieldOf(table, model);
  return table.fields.filter((field) => field !== id && !field.role && !field.references);
}
