import { sameName } from '../names/find-by-name.ts';
import { parseFieldType } from './field-type.ts';
import type { TargetField, TargetModel, TargetTable } from './target-model.ts';

/**
 * The field that identifies a row: the primary key, if that is one field. Most custom models mark
 * none. There it is `<table>_id` or `id`, or else a first field that is named like a surrogate key.
 */
export function idFieldOf(table: TargetTable, model: TargetModel): TargetField | undefined {
  const marked = table.fields.filter((field) => field.primaryKey);
  if (marked.length > 0) return marked.length === 1 ? marked[0] : undefined;

  const own = table.fields.filter((field) => !field.references);
  const named = own.find(({ name }) => sameName(name, `${table.name}_id`) || sameName(name, 'id'));
  if (named) return named;

  const [first] = table.fields;
  const [, stem] = /^(.+)_(id|key|wk|sk)$/i.exec(first?.name ?? '') ?? [];
  if (!first || !stem || !own.includes(first)) return undefined;
  // `patient_wk` identifies a row of `dim_patient`, and points to one from anywhere else.
  const isOwn = table.name.toLowerCase().endsWith(`_${stem.toLowerCase()}`);
  const isAnothers = model.tables.some((other) => sameName(other.name, stem));
  const isWhole = ['integer', 'bigint'].includes(parseFieldType(first.type).kind);
  return isOwn && isWhole && !isAnothers ? first : undefined;
}
