import { declaredType } from '../../expression/value-type.ts';
import { bareTable } from '../../mapping/bare-source.ts';
import type { SourceField, SourceTable } from '../../mapping/spec.ts';
import { findByName } from '../../names/find-by-name.ts';
import { wordSet } from '../../names/word-set.ts';
import { builtInTarget } from '../../target/built-in-targets.ts';
import { STEM_TABLE } from '../../target/stem-table.ts';
import type { TargetModel, TargetTable } from '../../target/target-model.ts';
import { EVENTS, ONE_ROW, TARGET_PREFIX, VOCABULARY_PREFIX } from '../table-names.ts';
import { type Pipeline, type Rows, rowsBehind } from './pipeline.ts';
import { typedField } from './step-fields.ts';

const VOCABULARY_TABLES = wordSet(`concept concept_ancestor concept_class concept_relationship
  concept_synonym domain drug_strength relationship source_to_concept_map vocabulary`);

/** The clinical tables, each with the field of its start and that of its end. */
const EVENT_DATES = new Map(
  Object.entries({
    visit_occurrence: ['visit_start_date', 'visit_end_date'],
    visit_detail: ['visit_detail_start_date', 'visit_detail_end_date'],
    condition_occurrence: ['condition_start_date', 'condition_end_date'],
    drug_exposure: ['drug_exposure_start_date', 'drug_exposure_end_date'],
    procedure_occurrence: ['procedure_date', 'procedure_end_date'],
    device_exposure: ['device_exposure_start_date', 'device_exposure_end_date'],
    measurement: ['measurement_date'],
    observation: ['observation_date'],
    specimen: ['specimen_date'],
    note: ['note_date'],
    death: ['death_date'],
  }),
);

/** The fields of a table's dates, if its rows are clinical events. */
export function eventDatesOf(table: TargetTable): { start: string; end?: string } | undefined {
  const [start, end] = EVENT_DATES.get(table.name) ?? [];
  const has = (name: string | undefined): boolean => !!name && !!findByName(table.fields, name);
  if (!start || !has(start) || !has('person_id')) return undefined;
  return { start, end: has(end) ? end : undefined };
}

/** Those of the loaded tables that the pipeline reads, also through relations. */
export function targetsRead(input: Pipeline, loaded: readonly TargetTable[]): TargetTable[] {
  return rowsBehind([input]).flatMap((rows) => {
    if (rows.kind === 'events') return loaded.filter(eventDatesOf);
    return rows.kind === 'target' && loaded.includes(rows.stored) ? [rows.stored] : [];
  });
}

/** What every spec for this model can read beside its source. */
export function builtInRows(model: TargetModel | undefined): Rows[] {
  const stored = (kind: 'target' | 'vocabulary', prefix: string, table: TargetTable): Rows => {
    const fields = table.fields.map(({ name, type }) => typedField(name, declaredType(type)));
    return { kind, stored: table, table: tableOf(prefix + table.name, fields) };
  };
  const targets = (model?.tables ?? []).filter(({ name }) => name !== STEM_TABLE);
  const vocabulary = builtInTarget('cdm-5.4')?.tables ?? [];
  const eventFields = [
    typedField('person_id', 'integer'),
    typedField('start_date', 'date'),
    typedField('end_date', 'date'),
  ];
  const events: Rows = { kind: 'events', table: tableOf(EVENTS, eventFields) };
  return [
    { kind: 'one-row', table: tableOf(ONE_ROW, []) },
    ...targets.map((table) => stored('target', TARGET_PREFIX, table)),
    ...(targets.some(eventDatesOf) ? [events] : []),
    ...vocabulary
      .filter(({ name }) => VOCABULARY_TABLES.has(name))
      .map((table) => stored('vocabulary', VOCABULARY_PREFIX, table)),
  ];
}

/** A table whose fields start here. */
export function tableOf(name: string, fields: readonly SourceField[]): SourceTable {
  return withOrigins(bareTable(name, fields));
}

export function withOrigins(table: SourceTable): SourceTable {
  // V8 gives each spread with a property added a shape of its own, which slows all who read them.
  const fields = table.fields.map((field) =>
    Object.assign({}, field, { origin: { table: table.name, field: field.name } }),
  );
  return { ...table, fields };
}
