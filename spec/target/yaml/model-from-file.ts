import { findByName } from '../../names/find-by-name.ts';
import { text, textIfAny, texts, unlessEmpty } from '../../yaml/file-parts.ts';
import { idFieldOf } from '../id-field.ts';
import { impliedByName } from '../key-conventions.ts';
import type { TargetField, TargetModel, TargetTable } from '../target-model.ts';
import type { ModelFieldFile, ModelFile, ModelTableFile } from './model-file.ts';

/** Writes out what the file leaves to its short forms and to the names of keys. */
export function modelFromFile(file: ModelFile): TargetModel {
  const model = { name: text(file.name), tables: file.tables.map(tableFromFile) };
  const linked = (field: TargetField): TargetField => {
    if (!field.references || field.references.field) return field;
    const parent = findByName(model.tables, field.references.table);
    const id = parent && idFieldOf(parent, model);
    return { ...field, references: { table: field.references.table, field: id?.name ?? '' } };
  };
  const tables = model.tables.map((table) => ({ ...table, fields: table.fields.map(linked) }));
  return { ...model, tables };
}

function tableFromFile(file: ModelTableFile): TargetTable {
  const { kind, calendar, hierarchies } = file;
  const table: TargetTable = {
    name: text(file.name),
    description: textIfAny(file.description),
    kind,
    factType: file.type,
    grain: unlessEmpty(texts(file.grain)),
    time: textIfAny(file.time),
    partition: textIfAny(file.partition),
    calendar: calendar && { ...calendar, from: text(calendar.from), to: text(calendar.to) },
    of: textIfAny(file.of),
    where: textIfAny(file.where),
    hierarchies:
      hierarchies &&
      Object.entries(hierarchies).map(([name, levels]) => ({ name, levels: texts(levels) })),
    fields: file.fields.map(fieldFromFile),
  };
  const fields = table.fields.map((field) => {
    const { primaryKey, required, role } = impliedByName(field, table);
    return {
      ...field,
      primaryKey: field.primaryKey ?? primaryKey,
      required: field.required || !!required,
      role: field.role ?? role,
    };
  });
  return { ...table, fields };
}

function fieldFromFile({ references, lag, ...file }: ModelFieldFile): TargetField {
  const parent = typeof references === 'object' ? references : { table: references, field: '' };
  return {
    ...file,
    name: text(file.name),
    type: text(file.type).toLowerCase(),
    required: !!file.required,
    references:
      references === undefined
        ? undefined
        : { table: text(parent.table), field: text(parent.field) },
    domain: textIfAny(file.domain),
    description: textIfAny(file.description),
    previous: textIfAny(file.previous),
    view: textIfAny(file.view),
    of: textIfAny(file.of),
    lag: lag?.map(text),
    part: textIfAny(file.part),
  };
}
