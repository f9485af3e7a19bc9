import { parseFieldType } from './field-type.ts';
import type { TargetField, TargetModel, TargetTable } from './target-model.ts';

export const STEM_TABLE = 'stem_table';

/** The stem table's fields that mean something to the load. */
export const STEM_FIELDS = {
  concept: 'concept_id',
  domain: 'domain_id',
  start: 'start_date',
  end: 'end_date',
} as const;

/** One table for clinical events of any kind. Each row goes on to the table of its domain. */
interface Stem {
  readonly table: TargetTable;
  readonly routes: readonly StemRoute[];
}

export interface StemRoute {
  /** The vocabulary's `domain_id`, such as `Drug`. */
  readonly domain: string;
  readonly table: string;
  /** The fixed arrows, from the stem table to every field of `table`. */
  readonly fields: readonly { readonly from: string; readonly to: string }[];
}

const EVENT_TABLES = [
  { table: 'condition_occurrence', domain: 'Condition' },
  { table: 'device_exposure', domain: 'Device' },
  { table: 'drug_exposure', domain: 'Drug' },
  { table: 'measurement', domain: 'Measurement' },
  { table: 'observation', domain: 'Observation' },
  { table: 'procedure_occurrence', domain: 'Procedure' },
  { table: 'specimen', domain: 'Specimen' },
];

const DOMAIN_FIELD: TargetField = { name: STEM_FIELDS.domain, type: 'varchar(20)', required: true };

const REQUIRED = ['id', 'person_id', 'concept_id', 'start_date', 'type_concept_id'];

/** What remains of an event field's name without its table's: `drug_type_concept_id`, say. */
const SHARED_NAME =
  /^(id|(type_|source_)?concept_id|source_value|event_id|(start|end)_date(time)?)$/;

/** For a field of the stem table, as the load sees it. */
export function withOptionalDomain(field: TargetField): TargetField {
  return field.name === STEM_FIELDS.domain ? { ...field, required: false } : field;
}

/** Undefined for a table that the stem table does not fill. */
export function domainOfTable(name: string): string | undefined {
  return EVENT_TABLES.find(({ table }) => table === name)?.domain;
}

/** Undefined for a model that has none of the CDM's event tables. */
export function deriveStem(model: TargetModel): Stem | undefined {
  const fedFields = new Map<string, [TargetField, ...TargetField[]]>();
  const routes: StemRoute[] = [];

  for (const event of EVENT_TABLES) {
    const table = model.tables.find(({ name }) => name === event.table);
    if (!table) continue;
    const fields = table.fields.map((field) => {
      const from = stemFieldName(field.name, table, event.domain);
      const earlier = fedFields.get(from);
      fedFields.set(from, earlier ? [...earlier, field] : [field]);
      return { from, to: field.name };
    });
    routes.push({ ...event, fields });
  }
  if (routes.length === 0) return undefined;

  fedFields.delete(DOMAIN_FIELD.name);
  const fields = [...fedFields].map(([name, fed]) => stemField(name, fed));
  return { table: { name: STEM_TABLE, fields: [DOMAIN_FIELD, ...fields] }, routes };
}

function stemFieldName(name: string, table: TargetTable, domain: string): string {
  if (/^(meas|obs)_event_field_concept_id$/.test(name)) return 'event_field_concept_id';

  const prefix = [`${table.name}_`, `${domain.toLowerCase()}_`].find((it) => name.startsWith(it));
  if (!prefix) return name;
  const rest = name.slice(prefix.length);
  if (SHARED_NAME.test(rest)) return rest;
  if (rest === 'date' || rest === 'datetime') return `start_${rest}`;

  // Later versions keep `measurement_time` beside the datetime that replaced it.
  const hasDatetime = table.fields.some((field) => field.name === `${prefix}datetime`);
  return rest === 'time' && !hasDatetime ? 'start_time' : name;
}

function stemField(name: string, fed: readonly [TargetField, ...TargetField[]]): TargetField {
  const widest = fed.reduce((best, field) => (capacity(field) > capacity(best) ? field : best));
  const references = fed.find((field) => field.references)?.references;
  const [domain, otherDomain] = new Set(fed.flatMap((field) => field.domain ?? []));
  return {
    name,
    type: widest.type,
    required: REQUIRED.includes(name),
    ...(name === 'id' && { primaryKey: true }),
    ...(references && { references }),
    ...(domain && !otherDomain && { domain }),
  };
}

/** Orders types so that the stem table loses nothing which one of its tables could hold. */
function capacity(field: TargetField): number {
  const type = parseFieldType(field.type);
  if (type.kind === 'text') return type.length ?? Number.POSITIVE_INFINITY;
  return -['float', 'decimal', 'bigint', 'integer', 'datetime', 'date'].indexOf(type.kind);
}

/** A row of the stem table can take its domain from its concept, whatever its model requires. */
export function toBeFilled(target: TargetTable): TargetTable {
  if (target.name !== STEM_TABLE) return target;
  return { ...target, fields: target.fields.map(withOptionalDomain) };
}
