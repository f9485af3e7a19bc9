import { findByName } from '../names/find-by-name.ts';
import { deriveStem, STEM_TABLE } from '../target/stem-table.ts';
import type { TargetModel } from '../target/target-model.ts';
import type { Spec } from './spec.ts';

const extended = new WeakMap<TargetModel, TargetModel>();

/** The model, with the stem table if the spec uses it. One model always gives the same object. */
export function withStemTable(model: TargetModel, spec: Spec): TargetModel {
  const isUsed =
    spec.source.some((table) => table.stem) ||
    spec.mappings.some((mapping) => mapping.to === STEM_TABLE);
  if (!isUsed || findByName(model.tables, STEM_TABLE)) return model;
  const known = extended.get(model);
  if (known) return known;
  const stem = deriveStem(model);
  const withStem = stem ? { ...model, tables: [...model.tables, stem.table] } : model;
  extended.set(model, withStem);
  return withStem;
}
