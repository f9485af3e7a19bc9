import { findByName } from '../../spec/names/find-by-name.ts';
import type { TargetField, TargetModel, TargetTable } from '../../spec/target/target-model.ts';
import { fieldWithRole } from '../../spec/warehouse/dimensions/dimension-fields.ts';
import { bridgeHopOf, type Hop, hopOf } from '../../spec/warehouse/marts/field-path.ts';
import { isCubeDimension } from './hierarchies.ts';

/** What one cube is made from: a fact, or a fact with a row for each member of a group. */
export interface CubeSource {
  readonly fact: TargetTable;
  readonly bridge?: Bridge;
}

interface Bridge {
  /** From the fact to the bridge. */
  readonly hops: readonly Hop[];
  /** From the bridge to its members. */
  readonly member: Hop;
  readonly weight: TargetField;
}

export function cubeSourcesOf(model: TargetModel): CubeSource[] {
  return model.tables
    .filter(({ kind }) => kind === 'fact')
    .flatMap((fact) => [{ fact }, ...bridgesOf(fact, model).map((bridge) => ({ fact, bridge }))]);
}

export function dimensionHops(table: TargetTable, model: TargetModel): Hop[] {
  return table.fields
    .flatMap((field) => hopOf(field, model) ?? [])
    .filter((hop) => isCubeDimension(hop.table));
}

/** The groups that the fact references, and those that its dimensions do. */
function bridgesOf(fact: TargetTable, model: TargetModel): Bridge[] {
  const from = (table: TargetTable, before: readonly Hop[]): Bridge[] =>
    table.fields.flatMap((field) => {
      const hop = bridgeHopOf(field, model);
      const [member] = hop ? dimensionHops(hop.table, model) : [];
      const weight = hop && fieldWithRole(hop.table, 'weight');
      return hop && member && weight ? [{ hops: [...before, hop], member, weight }] : [];
    });
  return [
    ...from(fact, []),
    ...dimensionHops(fact, model).flatMap((hop) => from(hop.table, [hop])),
  ];
}

/** The field that tells one period of a periodic snapshot from the next. */
export function periodField(fact: TargetTable, model: TargetModel): TargetField | undefined {
  const dates = dimensionHops(fact, model)
    .filter(({ table }) => table.kind === 'calendar')
    .map(({ field }) => field);
  const grain = (fact.grain ?? []).map((name) => findByName(fact.fields, name));
  return (
    dates.find((field) => grain.includes(field)) ??
    findByName(fact.fields, fact.time ?? '') ??
    dates[0]
  );
}
