import memoize from 'memoize';
import { findByName } from '../names/find-by-name.ts';
import { deriveStem, STEM_TABLE } from '../target/stem-table.ts';
import type { TargetModel } from '../target/target-model.ts';
import type { Spec } from './spec.ts';

/** The model, with the stem table if the spec uses it. One model always gives the same object. */
export function withStemTable(model: TargetModel, spec: Spec): TargetModel {
  const isUsed =
    spec.source.some((table) => table.stem) ||
    spec.mappings.some((mapping) => mapping.to === STEM_TABLE);
  return isUsed && !findByName(model.tables, STEM_TABLE) ? extended(model) : model;
}

const extended = memoize(
  (model: TargetModel): TargetModel => {
    const stem = deriveStem(model);
    return stem ? { ...model, tables: [...model.tables, stem.table] } : model;
  },
  { cache: new WeakMap() },
);
