import { JSON_FIELD } from '../../entities/json-source.ts';
import { pastLimit } from '../../limits/limit-failure.ts';
import { LIMITS } from '../../limits/limits.ts';
import { findByName } from '../../names/find-by-name.ts';
import { PRESET_ENDS } from '../../relations/presets.ts';
import type { Preset } from '../../relations/relation.ts';
import { ONE_ROW } from '../../relations/table-names.ts';
import { inputTable } from '../../relations/tables.ts';
import { modelFromFile } from '../../target/yaml/model-from-file.ts';
import type { Complain, FileIssue, Path } from '../../yaml/file-issues.ts';
import { text, textIfAny, texts, unlessEmpty } from '../../yaml/file-parts.ts';
import {
  defaultMappingId,
  type FieldMapping,
  type SourceTable,
  type Spec,
  type TableMapping,
} from '../spec.ts';
import { fieldFromFile, notesFromFile } from './field-from-file.ts';
import { incrementalFromFile } from './incremental-file.ts';
import { jsonSourceFromFile } from './json-source-file.ts';
import { parametersFromFile, relationFromFile, stepsFromFile } from './relation-from-file.ts';
import type { MappingFile, SourceTableFile, SpecFile } from './spec-file.ts';

const PRESET_OPTIONS = [
  'person',
  'start',
  'end',
  'per',
  'gap',
  'json',
  'entity',
  'version',
] as const;

/** Expands the short forms, and finds what the schema alone cannot. */
export function fromFile(file: SpecFile): { spec: Spec; issues: FileIssue[] } {
  const issues: FileIssue[] = [];
  const at =
    (...base: Path): Complain =>
    (path, message) =>
      issues.push({ path: [...base, ...path], message });
  const head = headFromFile(file, at);
  const mappings = (file.mappings ?? []).map((written, index) => {
    const complain = at('mappings', index);
    const mapping = mappingFromFile(written, head, complain);
    // Steps are followed only in a file that makes sense so far.
    const table = issues.length === 0 ? inputTable(head, mapping) : undefined;
    return { ...mapping, fields: fieldsFromFile(written, table, complain) };
  });
  for (const { index, name } of repeatedAt(mappings.map((mapping) => mapping.id))) {
    const message = `There is already a mapping "${name}". Give this one an "id" of its own.`;
    at('mappings', index)([], message);
  }
  return { spec: { ...head, mappings }, issues };
}

/** All but the mappings. */
function headFromFile(file: SpecFile, at: (...base: Path) => Complain): Spec {
  const source = (file.source ?? []).map((each, index) =>
    sourceTableFromFile(each, at('source', index)),
  );
  const relations = (file.relations ?? []).map((each, index) =>
    relationFromFile(each, at('relations', index)),
  );
  if (relations.length > LIMITS.relations.most) at('relations')([], pastLimit(LIMITS.relations));
  const names = [...source, ...relations].map(({ name }) => name.toLowerCase());
  for (const { index, name } of repeatedAt(names).filter((each) => each.index >= source.length)) {
    const message = `There is already a table or relation "${name}". Give this one another name.`;
    at('relations', index - source.length)([], message);
  }
  return {
    title: text(file.title),
    report: textIfAny(file.report),
    target: typeof file.target === 'string' ? file.target : modelFromFile(file.target),
    vocabulary: textIfAny(file.vocabulary),
    optionalVocabulary: file.optionalVocabulary || undefined,
    parameters: unlessEmpty(parametersFromFile(file.parameters ?? {}, at('parameters'))),
    relations: unlessEmpty(relations),
    mappings: [],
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
    dismissed: file.dismissed?.map(text),
    hidden: file.hidden && {
      source: (file.hidden.source ?? []).map(text),
      target: (file.hidden.target ?? []).map(text),
    },
    source,
    formerSource: file.formerSource?.map((each, index) =>
      sourceTableFromFile(each, at('formerSource', index)),
    ),
  };
}

function repeatedAt(names: readonly string[]): { index: number; name: string }[] {
  const seen = new Set<string>();
  return names.flatMap((name, index) => {
    if (seen.has(name)) return [{ index, name }];
    seen.add(name);
    return [];
  });
}

function mappingFromFile(file: MappingFile, head: Spec, complain: Complain): TableMapping {
  const ends = file.preset && PRESET_ENDS[file.preset];
  const written = text(file.from ?? ends?.from ?? ONE_ROW);
  const named = findByName(head.source, written) ?? findByName(head.relations ?? [], written);
  const [from, to] = [named?.name ?? written, text(file.to ?? ends?.to)];
  if (file.to === undefined && !ends?.to) complain([], '"to" is missing. Add it.');
  if (ends && from === ONE_ROW) complain([], `The preset ${file.preset} needs "from". Add it.`);
  return {
    id: text(file.id) || defaultMappingId(from, to),
    from,
    to,
    steps: stepsFromFile(file.steps, complain),
    preset: presetFromFile(file, complain),
    fallback: textIfAny(file.fallback),
    key: texts(file.key),
    where: textIfAny(file.where),
    incremental: file.incremental && incrementalFromFile(file.incremental),
    ...notesFromFile(file),
    fields: [],
  };
}

function presetFromFile(file: MappingFile, complain: Complain): Preset | undefined {
  if (file.preset) {
    const [person, start, end, gap] = [file.person, file.start, file.end, file.gap].map(textIfAny);
    const [json, entity, version] = [file.json, file.entity, file.version].map(textIfAny);
    const per = texts(file.per);
    return { name: file.preset, person, start, end, per, gap, json, entity, version };
  }
  for (const key of PRESET_OPTIONS.filter((each) => file[each] !== undefined)) {
    complain([key], `"${key}" goes with a "preset". Add one, or check the indentation.`);
  }
  return undefined;
}

function fieldsFromFile(
  file: MappingFile,
  table: SourceTable | undefined,
  complain: Complain,
): FieldMapping[] {
  const fields = Object.entries(file.fields ?? {}).map(([target, field]) =>
    fieldFromFile(target, field, table, (message) => complain(['fields', target], message)),
  );
  for (const { index, name } of repeatedAt(fields.map((field) => field.target.toLowerCase()))) {
    complain(['fields', fields[index]?.target ?? name], `"${name}" is mapped twice. Keep one.`);
  }
  return fields;
}

function sourceTableFromFile(table: SourceTableFile, complain: Complain): SourceTable {
  if (!table.fields && !table.json) complain([], '"fields" is missing. Add it.');
  return {
    name: text(table.name),
    description: text(table.description),
    comment: text(table.comment),
    stem: !!table.stem,
    ...(table.optional && { optional: true }),
    ...(table.json && { json: jsonSourceFromFile(table.json, complain) }),
    fields: table.fields?.map((field) => ({
      name: text(field.name),
      type: text(field.type),
      format: textIfAny(field.format),
      description: text(field.description),
      comment: text(field.comment),
      ...(field.optional && { optional: true }),
      ...(field.labels && {
        labels: Object.entries(field.labels).map(([code, label]) => ({ code, label: text(label) })),
      }),
    })) ?? [JSON_FIELD],
  };
}
