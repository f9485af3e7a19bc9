import { JSON_FIELD } from '../../entities/json-source.ts';
import { isPlainName } from '../../expression/tokens.ts';
import { PRESET_ENDS } from '../../relations/presets.ts';
import { ONE_ROW } from '../../relations/table-names.ts';
import { inputTable } from '../../relations/tables.ts';
import { modelToFile } from '../../target/yaml/model-to-file.ts';
import { bare, oneOrMore, type Scalar, unlessEmpty } from '../../yaml/file-parts.ts';
import { withArrowsOfRule } from '../field-rule.ts';
import { hasNotes } from '../notes.ts';
import {
  type Arrow,
  defaultMappingId,
  type FieldMapping,
  type Notes,
  type Rule,
  type SourceTable,
  type Spec,
  type TableMapping,
} from '../spec.ts';
import { longFormOf } from './field-from-file.ts';
import { FORMAT_VERSION } from './format-version.ts';
import { incrementalToFile } from './incremental-file.ts';
import { jsonSourceToFile } from './json-source-file.ts';
import { parametersToFile, relationToFile, stepsToFile } from './relation-to-file.ts';
import type { FieldFile, MappingFile, NotesFile, SourceTableFile, SpecFile } from './spec-file.ts';

/** The shortest file that reads back as this spec. Keys whose value is undefined are left out. */
export function toFile(spec: Spec): SpecFile {
  return {
    version: FORMAT_VERSION,
    title: spec.title || undefined,
    report: spec.report,
    target: typeof spec.target === 'string' ? spec.target : modelToFile(spec.target),
    vocabulary: spec.vocabulary,
    optionalVocabulary: spec.optionalVocabulary || undefined,
    parameters: parametersToFile(spec.parameters),
    relations: unlessEmpty(spec.relations?.map(relationToFile)),
    mappings: spec.mappings.map((mapping) => mappingToFile(mapping, spec)),
    targetOrder: unlessEmpty(spec.targetOrder),
    targetNotes: unlessEmpty(
      spec.targetNotes.map((table) => ({
        name: table.name,
        comment: table.comment || undefined,
        fieldOrder: unlessEmpty(table.fieldOrder),
        fields: unlessEmpty(table.fields),
      })),
    ),
    hidden: hiddenToFile(spec),
    dismissed: unlessEmpty(spec.dismissed),
    source: unlessEmpty(spec.source.map(sourceTableToFile)),
    formerSource: unlessEmpty(spec.formerSource?.map(sourceTableToFile)),
  };
}

function hiddenToFile({ hidden }: Spec): SpecFile['hidden'] {
  const source = unlessEmpty(hidden?.source);
  const target = unlessEmpty(hidden?.target);
  return source || target ? { source, target } : undefined;
}

function notesToFile({ logic, comment, completed }: Notes): NotesFile {
  return {
    logic: logic || undefined,
    comment: comment || undefined,
    completed: completed || undefined,
  };
}

function mappingToFile(mapping: TableMapping, spec: Spec): MappingFile {
  const { id, from, to, key, where, preset } = mapping;
  const table = inputTable(spec, mapping);
  const ends = preset && PRESET_ENDS[preset.name];
  const fields = mapping.fields.map((field) => [field.target, fieldToFile(field, table)] as const);
  return {
    id: id === defaultMappingId(from, to) ? undefined : id,
    preset: preset?.name,
    from: from === (ends?.from ?? ONE_ROW) ? undefined : from,
    to: to === ends?.to ? undefined : to,
    fallback: mapping.fallback,
    steps: stepsToFile(mapping.steps),
    person: preset?.person,
    start: preset?.start,
    end: preset?.end,
    per: unlessEmpty(preset?.per),
    gap: bare(preset?.gap),
    json: preset?.json,
    entity: preset?.entity,
    version: preset?.version,
    key: oneOrMore(key),
    where,
    incremental: mapping.incremental && incrementalToFile(mapping.incremental),
    ...notesToFile(mapping),
    fields: fields.length > 0 ? Object.fromEntries(fields) : undefined,
  };
}

function fieldToFile(field: FieldMapping, table: SourceTable | undefined): Scalar | FieldFile {
  const implied = withArrowsOfRule([], field.rule, table);
  const arrowsAreImplied = field.arrows.every(
    (arrow, index) => !hasNotes(arrow) && arrow.source === implied[index]?.source,
  );
  const rule = field.rule && ruleToFile(field.rule);
  if (arrowsAreImplied) return shortened({ ...rule, ...notesToFile(field) }, table);
  const [only] = field.arrows;
  if (only && field.arrows.length === 1 && !hasNotes(field)) {
    return shortened({ from: only.source, ...rule, ...notesToFile(only) }, table);
  }
  return { from: field.arrows.map(arrowToFile), ...rule, ...notesToFile(field) };
}

function shortened(file: FieldFile, table: SourceTable | undefined): Scalar | FieldFile {
  const [only, ...others] = Object.entries(file).filter(([, value]) => value !== undefined);
  if (!only || others.length > 0) return file;
  const [key, value] = only;
  if (typeof value === 'object') return file;
  if (key === 'from' && !isPlainName(String(value))) return file;
  return key in longFormOf(value, table) ? value : file;
}

function arrowToFile(arrow: Arrow): string | ({ field: string } & NotesFile) {
  return hasNotes(arrow) ? { field: arrow.source, ...notesToFile(arrow) } : arrow.source;
}

function ruleToFile(rule: Rule): FieldFile {
  switch (rule.kind) {
    case 'copy':
      return { copy: true };
    case 'constant':
      return { constant: bare(rule.value) };
    case 'expression':
      return { expression: rule.expression };
    case 'reference':
      return {
        expression: rule.expression,
        references: rule.table,
        at: rule.at,
        missing: rule.missing,
      };
    case 'concept': {
      const { kind, vocabularies, concept, expression, ...options } = rule;
      const hasOther = rule.usagi || rule.sourceToConceptMap || rule.vocabularyFrom;
      const vocabulary = oneOrMore(vocabularies) ?? (hasOther ? undefined : []);
      return {
        expression,
        vocabulary,
        concept: concept === 'standard' ? undefined : concept,
        ...options,
      };
    }
    case 'values':
      return {
        expression: rule.expression,
        values: Object.fromEntries(rule.entries.map(({ from, to }) => [from, bare(to)])),
        else: rule.otherwise === undefined ? undefined : bare(rule.otherwise),
      };
  }
}

function sourceTableToFile(table: SourceTable): SourceTableFile {
  const isImplied = table.json && JSON.stringify(table.fields) === JSON.stringify([JSON_FIELD]);
  return {
    name: table.name,
    description: table.description || undefined,
    comment: table.comment || undefined,
    stem: table.stem || undefined,
    optional: table.optional || undefined,
    json: table.json && jsonSourceToFile(table.json),
    fields: (isImplied ? undefined : table.fields)?.map((field) => ({
      name: field.name,
      type: field.type || undefined,
      format: field.format,
      optional: field.optional || undefined,
      description: field.description || undefined,
      comment: field.comment || undefined,
      labels:
        field.labels && Object.fromEntries(field.labels.map(({ code, label }) => [code, label])),
    })),
  };
}
