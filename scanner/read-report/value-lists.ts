import type { Row } from '../../engines/xlsx/sheet-rows.ts';
import { COLUMNS, TRUNCATION_MARKER } from '../../spec/profile/report-layout.ts';
import type { FieldProfile, ValueCount } from '../../spec/profile/scan-report.ts';
import { asFieldName, asMeasure, asText, headerKey } from './sheet-records.ts';

export type ValueList = Pick<FieldProfile, 'values' | 'listedAs' | 'truncated'>;

interface ListColumns {
  readonly value: number;
  count?: number;
}

const COUNT_HEADERS = [COLUMNS.frequency, COLUMNS.wordCount].map(headerKey);

/** The lists on one sheet by field name. Fields that share a name have one each, in order. */
export function valueLists(
  [header = [], ...rows]: readonly Row[],
  fieldNames: ReadonlySet<string>,
): Map<string, ValueList[]> {
  const lists = new Map<string, ValueList[]>();
  for (const columns of listColumns(header, fieldNames)) {
    const name = asFieldName(header[columns.value]);
    const ofWords = headerKey(header[columns.count ?? -1]) === headerKey(COLUMNS.wordCount);
    const { values, truncated } = readList(rows, columns);
    const list: ValueList = { values, truncated, listedAs: ofWords ? 'words' : 'values' };
    lists.set(name, [...(lists.get(name) ?? []), list]);
  }
  return lists;
}

/**
 * Goes from left to right, so that a field named `Frequency` is told from the count before it, and
 * so that columns which the data holder added or removed shift nothing.
 */
function listColumns(header: Row, fieldNames: ReadonlySet<string>): ListColumns[] {
  const lists: ListColumns[] = [];
  for (const [column, cell] of header.entries()) {
    const last = lists.at(-1);
    if (last && last.count === undefined && COUNT_HEADERS.includes(headerKey(cell))) {
      last.count = column;
    } else if (fieldNames.has(asFieldName(cell))) {
      lists.push({ value: column });
    }
  }
  return lists;
}

function readList(rows: readonly Row[], columns: ListColumns): Omit<ValueList, 'listedAs'> {
  const values: ValueCount[] = [];
  let truncated = false;
  for (const row of rows) {
    const value = asText(row[columns.value]);
    const count = row[columns.count ?? -1];
    if (typeof count === 'number') values.push({ value, count });
    else if (count === undefined && value === TRUNCATION_MARKER) truncated = true;
    else if (count !== undefined || value !== '') values.push(writtenCount(value, count ?? ''));
  }
  return { values, truncated };
}

function writtenCount(value: string, written: string): ValueCount {
  const count = asMeasure(written) ?? 0;
  return String(count) === written.trim()
    ? { value, count }
    : { value, count, countAsWritten: written };
}
