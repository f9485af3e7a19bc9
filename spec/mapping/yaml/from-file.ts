import type { TargetModel } from '../../target/target-model.ts';
import { findByName } from '../find-by-name.ts';
import { defaultMappingId, type SourceTable, type Spec, type TableMapping } from '../spec.ts';
import { fieldFromFile, notesFromFile, text } from './field-from-file.ts';
import type { FileIssue, Path } from './file-issues.ts';
import type { MappingFile, ModelFile, SourceTableFile, SpecFile } from './spec-file.ts';

/** Expands the short forms, and finds what the schema alone cannot. */
export function fromFile(file: SpecFile): { spec: Spec; issues: FileIssue[] } {
  const issues: FileIssue[] = [];
  const source = (file.source ?? []).map(sourceTableFromFile);
  const mappings = (file.mappings ?? []).map((mapping, index) =>
    mappingFromFile(mapping, source, (path, message) =>
      issues.push({ path: ['mappings', index, ...path], message }),
    ),
  );
  const spec: Spec = {
    title: text(file.title),
    report: text(file.report) || undefined,
    target: typeof file.target === 'string' ? file.target : modelFromFile(file.target),
    mappings,
    targetOrder: (file.targetOrder ?? []).map(text),
    targetNotes: (file.targetNotes ?? []).map((table) => ({
      name: text(table.name),
      comment: text(table.comment),
      fieldOrder: (table.fieldOrder ?? []).map(text),
      fields: (table.fields ?? []).map((field) => ({
        name: text(field.name),
        comment: text(field.comment),
      })),
    })),
    hidden: file.hidden && {
      source: (file.hidden.source ?? []).map(text),
      target: (file.hidden.target ?? []).map(text),
    },
    source,
    formerSource: file.formerSource?.map(sourceTableFromFile),
  };
  for (const { index, name } of repeats(mappings.map((mapping) => mapping.id))) {
    const message = `There is already a mapping "${name}". Give this one an "id" of its own.`;
    issues.push({ path: ['mappings', index], message });
  }
  return { spec, issues };
}

function repeats(names: readonly string[]): { index: number; name: string }[] {
  const seen = new Set<string>();
  return names.flatMap((name, index) => {
    if (seen.has(name)) return [{ index, name }];
    seen.add(name);
    return [];
  });
}

function mappingFromFile(
  file: MappingFile,
  source: readonly SourceTable[],
  complain: (path: Path, message: string) => void,
): TableMapping {
  const table = findByName(source, text(file.from));
  const from = table?.name ?? text(file.from);
  const to = text(file.to);
  const fields = Object.entries(file.fields ?? {}).map(([target, field]) =>
    fieldFromFile(target, field, table, (message) => complain(['fields', target], message)),
  );
  for (const { index, name } of repeats(fields.map((field) => field.target.toLowerCase()))) {
    complain(['fields', fields[index]?.target ?? name], `"${name}" is mapped twice. Keep one.`);
  }
  return {
    id: text(file.id) || defaultMappingId(from, to),
    from,
    to,
    key: [file.key ?? []].flat().map(text),
    where: text(file.where) || undefined,
    ...notesFromFile(file),
    fields,
  };
}

function sourceTableFromFile(table: SourceTableFile): SourceTable {
  return {
    name: text(table.name),
    description: text(table.description),
    comment: text(table.comment),
    stem: !!table.stem,
    fields: table.fields.map((field) => ({
      name: text(field.name),
      type: text(field.type),
      format: text(field.format) || undefined,
      description: text(field.description),
      comment: text(field.comment),
      ...(field.labels && {
        labels: Object.entries(field.labels).map(([code, label]) => ({ code, label: text(label) })),
      }),
    })),
  };
}

function modelFromFile(model: ModelFile): TargetModel {
  return {
    name: text(model.name),
    tables: model.tables.map((table) => ({
      name: text(table.name),
      description: text(table.description) || undefined,
      fields: table.fields.map(({ references, ...field }) => ({
        name: text(field.name),
        type: text(field.type).toLowerCase(),
        required: !!field.required,
        primaryKey: field.primaryKey,
        references: references && { table: text(references.table), field: text(references.field) },
        domain: text(field.domain) || undefined,
        description: text(field.description) || undefined,
      })),
    })),
  };
}
