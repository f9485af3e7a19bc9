import { BIGINT, TEXT } from '../../spec/target/field-type.ts';
import type { ColumnDefinition, TableName } from './tree/nodes.ts';
import { definitions } from './tree/tables.ts';

const ORIGIN = { target_table: TEXT, mapping: TEXT, source_table: TEXT };

const RECORD_COLUMNS = {
  /** The id that each natural key was given. It only grows. */
  key_map: { target_table: TEXT, natural_key: TEXT, id: BIGINT },
  /** Counts alone, so it can be shared. */
  ledger: { ...ORIGIN, outcome: TEXT, reason: TEXT, row_count: BIGINT, first_row: BIGINT },
  /** Patient data: the source fields that the mapping reads, as JSON. */
  rejects: { ...ORIGIN, source_row: BIGINT, reason: TEXT, content: TEXT },
};

/** A table that Warren keeps with the target. */
export type RecordName = keyof typeof RECORD_COLUMNS;

export const RECORD_NAMES: readonly RecordName[] = ['key_map', 'ledger', 'rejects'];

/**
 * Read + added = loaded + unchanged + merged + filtered + rejected. `added` rows come from fan-out, and a
 * relation has `loaded` the rows that it gives. The others count among the loaded rows: `noted`
 * those with something to know of them, `coded` those that have a code for the field in `reason`,
 * and `unmapped` those whose code has no concept.
 */
export type Outcome = Balanced | 'noted' | 'coded' | 'unmapped' | OfKeptRows;

/**
 * Of an incremental mapping: its rows in the table after the run, those that the run has `removed`
 * or `revised` without reading them, and the units that it `compared` whatever their stamps.
 * `retried` rows had waited and were not filtered, and `rejected again` are among them.
 */
type OfKeptRows = 'kept' | 'removed' | 'revised' | 'compared' | 'retried' | 'rejected again';

export type Balanced =
  'read' | 'added' | 'loaded' | 'unchanged' | 'merged' | 'filtered' | 'rejected';

/** Of a kept ledger line or reject: the table whose next load replaces it. */
export const BUILT_FOR = 'built_for';

export function recordColumns(name: RecordName): ColumnDefinition[] {
  return [...stagedColumns(name), ...(name === 'key_map' ? [] : [{ name: BUILT_FOR, type: TEXT }])];
}

export function stagedColumns(name: RecordName): ColumnDefinition[] {
  return definitions(RECORD_COLUMNS[name]);
}

export function keptRecord(name: RecordName): TableName {
  return { area: 'records', name };
}

/** What this run will add to the record. */
export function stagedRecord(name: Exclude<RecordName, 'key_map'>): TableName {
  return { area: 'stage', name };
}
