import { findByName } from '../../names/find-by-name.ts';
import { oneOrMore } from '../../yaml/file-parts.ts';
import { impliedByName } from '../key-conventions.ts';
import type { TargetField, TargetModel, TargetTable } from '../target-model.ts';
import type { ModelFieldFile, ModelFile, ModelTableFile } from './model-file.ts';

export function modelToFile(model: TargetModel): ModelFile {
  return { name: model.name, tables: model.tables.map((table) => tableToFile(table, model)) };
}

function tableToFile(table: TargetTable, model: TargetModel): ModelTableFile {
  return {
    name: table.name,
    kind: table.kind,
    type: table.factType,
    description: table.description || undefined,
    grain: oneOrMore(table.grain ?? []),
    time: table.time,
    partition: table.partition,
    calendar: table.calendar,
    of: table.of,
    where: table.where,
    hierarchies:
      table.hierarchies &&
      Object.fromEntries(table.hierarchies.map(({ name, levels }) => [name, [...levels]])),
    fields: table.fields.map((field) => fieldToFile(field, table, model)),
  };
}

function fieldToFile(field: TargetField, table: TargetTable, model: TargetModel): ModelFieldFile {
  const implied = impliedByName(field, table);
  return {
    name: field.name,
    type: field.type,
    required: (field.required && !implied.required) || undefined,
    primaryKey: field.primaryKey === implied.primaryKey ? undefined : field.primaryKey,
    references: referenceToFile(field, model),
    domain: field.domain,
    role: field.role === implied.role ? undefined : field.role,
    history: field.history,
    previous: field.previous,
    cardinality: field.cardinality,
    view: field.view,
    measure: field.measure,
    of: field.of,
    lag: field.lag && [...field.lag],
    part: field.part,
    description: field.description || undefined,
  };
}

/** The table alone stands for its primary key. */
function referenceToFile(
  { references }: TargetField,
  model: TargetModel,
): ModelFieldFile['references'] {
  if (!references) return undefined;
  const parent = findByName(model.tables, references.table);
  const [key, other] = parent?.fields.filter((field) => field.primaryKey) ?? [];
  const isToKey = !other && key?.name === references.field;
  return isToKey || !references.field ? references.table : references;
}
