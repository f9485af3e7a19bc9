import memoize from 'memoize';
import { Failure } from '../failure.ts';
import type { CodeLabel } from '../mapping/spec.ts';
import { findColumn } from '../names/find-column.ts';

/** What one row of a data dictionary says. */
export interface DictionaryEntry {
  /** Empty for a field of whichever tables have it. */
  readonly table: string;
  /** Empty for the table itself. */
  readonly field: string;
  readonly description: string;
  readonly labels: readonly CodeLabel[];
}

/** Each column's headers, the likeliest first, in lower case and with letters only. */
const HEADERS = {
  table: ['table', 'tablename', 'sourcetable', 'file', 'filename', 'dataset'],
  field: [
    'field',
    'fieldname',
    'sourcefield',
    'column',
    'columnname',
    'variable',
    'variablename',
    'variablefieldname',
    'name',
  ],
  description: [
    'description',
    'fielddescription',
    'columndescription',
    'definition',
    'fieldlabel',
    'variablelabel',
    'columncomment',
    'comment',
  ],
  code: ['code', 'value', 'codevalue', 'sourcecode', 'sourcevalue'],
  label: ['label', 'codelabel', 'valuelabel', 'codedescription', 'valuedescription', 'meaning'],
  codes: ['codes', 'values', 'valuelabels', 'choices', 'choicescalculationsorsliderlabels'],
};

type Column = keyof typeof HEADERS;
type Row = readonly string[];

/** The entries in the rows of a CSV file, in any of the layouts in docs/scan/workbench.md. */
export function parseDictionary(fileName: string, rows: readonly Row[]): DictionaryEntry[] {
  const start = rows.findIndex(isHeader);
  const header = rows[start];
  if (!header) {
    throw new Failure(
      `${fileName} is not a data dictionary: it has no header with a field column and a ` +
        'description or code column. Head its columns "table, field, description, code, label".',
    );
  }

  const positionOf = memoize((column: Column) => findColumn(header, HEADERS[column]));
  const hasLabelColumn = positionOf('label') >= 0;
  const entries: DictionaryEntry[] = [];
  for (const row of rows.slice(start + 1)) {
    const cell = (column: Column): string =>
      row[positionOf(column)]?.trim().replace(/\r\n?/g, '\n') ?? '';
    if (row.slice(header.length).some((extra) => extra.trim() !== '')) {
      throw new Failure(
        `In ${fileName}, the row of ${cell('field') || cell('table')} has more cells than the ` +
          'header. Put quotes around text that holds the separator.',
      );
    }
    entries.push(entryOf(cell, hasLabelColumn, entries.at(-1)));
  }
  return entries.filter(({ description, labels }) => description !== '' || labels.length > 0);
}

function isHeader(row: Row): boolean {
  const has = (column: Column): boolean => findColumn(row, HEADERS[column]) >= 0;
  return has('field') && (has('description') || has('label') || has('codes'));
}

/** A name that is left blank, as merged cells are saved, is that of the row above. */
function entryOf(
  cell: (column: Column) => string,
  hasLabelColumn: boolean,
  above: DictionaryEntry | undefined,
): DictionaryEntry {
  const table = cell('table') || (above?.table ?? '');
  const code = cell('code');
  const inheritsField = table === above?.table && (code !== '' || cell('table') === '');
  const field = cell('field') || (inheritsField ? above.field : '');
  if (code === '') {
    const description = cell('description') || cell('label');
    return { table, field, description, labels: packedLabels(cell('codes')) };
  }
  const label = cell(hasLabelColumn ? 'label' : 'description');
  const description = hasLabelColumn ? cell('description') : '';
  return { table, field, description, labels: label === '' ? [] : [{ code, label }] };
}

/** `1 = Male; 2 = Female`, or `1, Male | 2, Female` as REDCap writes it. Anything else is prose. */
function packedLabels(text: string): CodeLabel[] {
  const items = text.split(text.includes('|') ? '|' : /\n|[;,](?=[^=;,]*=)/);
  const pattern = text.includes('|') ? /^([^=,]+)[=,](.+)$/s : /^([^=]+)=(.+)$/s;
  const pairs = items.filter((item) => item.trim()).map((item) => pattern.exec(item.trim()));
  if (pairs.includes(null)) return [];
  return pairs.map((pair) => ({ code: pair?.[1]?.trim() ?? '', label: pair?.[2]?.trim() ?? '' }));
}
