import {
  expressionsOf,
  type ResolvedMapping,
} from '../../spec/mapping/resolve/resolved-mapping.ts';
import type { Spec, TableMapping } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { describedMappings } from './described-mappings.ts';
import { type FieldName, fieldKey, lineageOf, originsOf } from './lineage.ts';

/** A source field that goes into a target field. Each end is spelled as its own side spells it. */
export interface FieldLink {
  readonly mapping: TableMapping;
  /** None where a rule fills the field from no source field, as a constant does. */
  readonly source?: FieldName;
  readonly target: FieldName;
}

export function fieldLinks(spec: Spec, model: TargetModel): FieldLink[] {
  return describedMappings(spec, model).flatMap((each) => linksOfMapping(each, model));
}

/** An arrow from a field of a relation leads back to the fields that this is made from. */
export function linksOfMapping(
  { mapping, input }: ResolvedMapping,
  model: TargetModel,
): FieldLink[] {
  const table = findByName(model.tables, mapping.to);
  const behind = (written: string): readonly FieldName[] => {
    const field = findByName(input?.table.fields ?? [], written)?.name ?? written;
    const origins = input && lineageOf(input).origins.get(field);
    return origins ?? [{ table: input?.from.table.name ?? mapping.from, field }];
  };
  return mapping.fields.flatMap(({ target: written, arrows, rule }): FieldLink[] => {
    const field = findByName(table?.fields ?? [], written)?.name ?? written;
    const target = { table: table?.name ?? mapping.to, field };
    const origins = arrows.flatMap((arrow) => behind(arrow.source));
    const sources = new Map(origins.map((origin) => [fieldKey(origin), origin]));
    if (sources.size === 0) return rule || arrows.length > 0 ? [{ mapping, target }] : [];
    return [...sources.values()].map((source) => ({ mapping, source, target }));
  });
}

/** By an arrow, a rule, a step, the filter or the key. */
export function fieldsRead(resolved: ResolvedMapping, model: TargetModel): FieldName[] {
  const drawn = linksOfMapping(resolved, model).flatMap(({ source }) => source ?? []);
  if (!resolved.input) return drawn;
  const { origins, deciding } = lineageOf(resolved.input);
  return [...originsOf(expressionsOf(resolved), origins), ...drawn, ...deciding];
}
