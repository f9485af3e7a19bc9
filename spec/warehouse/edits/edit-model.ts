import type { Spec } from '../../mapping/spec.ts';
import type { TargetModel, TargetTable } from '../../target/target-model.ts';
import { modelFromFile } from '../../target/yaml/model-from-file.ts';
import { modelToFile } from '../../target/yaml/model-to-file.ts';

/**
 * Changes the model that the spec holds. The result is what its file would read back as, with all
 * that names imply, so the checks on screen are those of the next run.
 */
export function editModel(spec: Spec, change: (model: TargetModel) => TargetModel): Spec {
  if (typeof spec.target === 'string') return spec;
  const model = modelFromFile(modelToFile(change(spec.target)));
  return { ...spec, target: { ...model, file: spec.target.file } };
}

export function editTable(
  spec: Spec,
  name: string,
  change: (table: TargetTable, model: TargetModel) => TargetTable,
): Spec {
  return editModel(spec, (model) => ({
    ...model,
    tables: model.tables.map((table) => (table.name === name ? change(table, model) : table)),
  }));
}

/** Mappings into it become orphans, and references to it show as problems: nothing is lost unseen. */
export function removeTable(spec: Spec, name: string): Spec {
  return editModel(spec, (model) => ({
    ...model,
    tables: model.tables.filter((table) => table.name !== name),
  }));
}

/** The spec holds this model from now on, and reads it from no other file. */
export function withOwnModel(spec: Spec, model: TargetModel): Spec {
  return { ...spec, target: { ...model, file: undefined } };
}
