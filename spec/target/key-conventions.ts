import { isMart } from '../warehouse/model-settings.ts';
import type { TargetField, TargetTable } from './target-model.ts';

type Implied = Partial<Pick<TargetField, 'primaryKey' | 'required' | 'role'>>;

/**
 * In a table that has a kind, a `_nk` field is a natural key, and a first field in `_wk` that
 * references nothing is the surrogate key.
 */
export function impliedByName(field: TargetField, table: TargetTable): Implied {
  if (!table.kind || isMart(table)) return {};
  if (/_nk$/i.test(field.name)) return { role: 'natural key' };
  const isSurrogate = field === table.fields[0] && /_wk$/i.test(field.name) && !field.references;
  return isSurrogate ? { primaryKey: true, required: true } : {};
}
