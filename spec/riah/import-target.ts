import { shortestOrder } from '../mapping/edits/reorder.ts';
import type { Spec, TargetTableNote } from '../mapping/spec.ts';
import { findByName } from '../names/find-by-name.ts';
import { builtInTarget } from '../target/built-in-targets.ts';
import { deriveStem } from '../target/stem-table.ts';
import type { TargetModel, TargetTable } from '../target/target-model.ts';
import { cdmIdOf } from './model-names.ts';
import type { RiahProject, RiahTable } from './riah-project.ts';

export const UNNAMED_MODEL = 'Imported model';

/** The file's own model, unless it is a built-in one to the letter, as after an export. */
export function importTarget(
  project: RiahProject,
): Pick<Spec, 'target' | 'targetOrder' | 'targetNotes'> {
  const cdm = builtInTarget(cdmIdOf(project.modelName) ?? '');
  const stem = cdm && project.target.some((table) => table.stem) ? deriveStem(cdm) : undefined;
  const known = [...(cdm?.tables ?? []), ...(stem ? [stem.table] : [])];
  const own: TargetModel = {
    name: project.modelName || UNNAMED_MODEL,
    tables: project.target.map((table) => withKeys(table, findByName(known, table.name))),
  };
  const isBuiltIn = cdm && structureOf(own.tables) === structureOf(known);
  const tables = isBuiltIn ? known : own.tables;
  return {
    target: isBuiltIn ? cdm.name : own,
    targetOrder: shortestOrder(project.target, tables),
    targetNotes: project.target.flatMap((table) => noteOn(table, findByName(tables, table.name))),
  };
}

/** The file knows no keys or domains, and a load needs them. They come from its CDM version. */
function withKeys(table: RiahTable, cdmTable: TargetTable | undefined): TargetTable {
  return {
    name: table.name,
    description: table.description || undefined,
    fields: table.fields.map(({ name, type, required, description }) => ({
      ...findByName(cdmTable?.fields ?? [], name),
      name,
      type: type.toLowerCase(),
      required,
      description: description || undefined,
    })),
  };
}

/** Equal for tables that differ in order alone. */
function structureOf(tables: readonly TargetTable[]): string {
  const lines = tables.flatMap((table) => [
    JSON.stringify([table.name, table.description]),
    ...table.fields.map(({ name, type, required, description }) =>
      JSON.stringify([table.name, name, type, required, description]),
    ),
  ]);
  return lines.sort().join();
}

function noteOn(table: RiahTable, inModel: TargetTable | undefined): TargetTableNote[] {
  const fieldOrder = shortestOrder(table.fields, inModel?.fields ?? []);
  const fields = table.fields.flatMap(({ name, comment }) => (comment ? [{ name, comment }] : []));
  const isBlank = table.comment === '' && fieldOrder.length === 0 && fields.length === 0;
  return isBlank ? [] : [{ name: table.name, comment: table.comment, fieldOrder, fields }];
}
