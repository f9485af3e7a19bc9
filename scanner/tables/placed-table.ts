import type { FieldContent, MeasuredTable } from '../../spec/disclosure/measurement.ts';
import { describeCounting } from '../../spec/disclosure/person-key.ts';
import { firstValues } from '../../spec/disclosure/table-sketch.ts';
import type { BatchField } from '../profile/profile-batch.ts';
import type { SourceTable } from './source-table.ts';
import type { StoredTable } from './store-table.ts';

/** A table in a batch, whose fields are numbered from `firstField`. */
export interface PlacedTable extends StoredTable {
  readonly source: SourceTable;
  readonly firstField: number;
}

const COUNTS = {
  rows: 'rows',
  person: 'people',
  'person of parent': 'people',
  'parent record': 'records',
} as const;

const NO_CONTENT: FieldContent = {
  type: 'EMPTY',
  maxLength: 0,
  emptyRows: 0,
  values: { distinct: 0, rare: 0, common: [] },
};

export function batchFields(table: PlacedTable): BatchField[] {
  const { counting, source, binary } = table;
  const key = counting.by === 'person' || counting.by === 'parent record' ? counting.field : -1;
  const fields = table.fields.map((name, at) => ({
    field: table.firstField + at,
    table: source.name,
    name,
    firstValues: firstValues(source.firstRows, at),
    isCommaSeparated: source.isCommaSeparated,
    counts: COUNTS[counting.by],
    isKey: at === key,
  }));
  return fields.filter((_, at) => !binary?.has(at));
}

/** There are no `contents` where values are not scanned. */
export function measuredTable(
  table: PlacedTable,
  threshold: number,
  contents: ReadonlyMap<number, FieldContent> | undefined,
): MeasuredTable {
  const { source, binary, firstField } = table;
  const { schema } = source;
  return {
    name: source.name,
    description: schema?.description,
    primaryKey: schema?.primaryKey,
    foreignKeys: schema?.foreignKeys,
    rows: table.rows,
    rowsChecked: table.rowsChecked,
    notes: table.notes,
    threshold,
    counted: describeCounting(table.counting, table.fields),
    fields: table.fields.map((name, at) => ({
      ...schema?.columns[at],
      name,
      content: contents && (binary?.get(at) ?? contents.get(firstField + at) ?? NO_CONTENT),
    })),
  };
}
