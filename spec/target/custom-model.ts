import memoize from 'memoize';
import { Failure } from '../failure.ts';
import { findColumn } from '../names/find-column.ts';
import { yesOrNo } from '../scan/yes-or-no.ts';
import type { TargetField, TargetModel } from './target-model.ts';

/** Each column's header in the three layouts, in lower case and with letters only. */
const HEADERS = {
  table: ['tablename', 'table', 'cdmtablename'],
  field: ['columnname', 'field', 'cdmfieldname'],
  type: ['datatype', 'type', 'cdmdatatype'],
  required: ['required', 'isrequired'],
  nullable: ['isnullable'],
  description: ['description', 'userguidance'],
  primaryKey: ['isprimarykey'],
  referencedTable: ['fktablename'],
  referencedField: ['fkfieldname'],
  domain: ['fkdomain'],
};

type Column = keyof typeof HEADERS;
type Cells = (column: Column) => string;

/** A model from the rows of a CSV file, in any of the layouts in docs/map/targets.md. */
export function customModel(name: string, rows: readonly (readonly string[])[]): TargetModel {
  const tables = new Map<string, Map<string, TargetField>>();

  for (const cells of records(name, rows)) {
    const table = identifier(cells('table'));
    const field = identifier(cells('field'));
    if (!table && !field) continue;
    if (!table || !field) {
      const lacking = table ? `A row of table ${table} names no field` : `${field} names no table`;
      throw new Failure(`${lacking} in the model ${name}. Give both on every row.`);
    }

    const fields = tables.get(table) ?? new Map<string, TargetField>();
    const place = `${table}.${field} in the model ${name}`;
    if (fields.has(field)) throw new Failure(`${place} is listed twice. Remove one of its rows.`);
    tables.set(table, fields.set(field, targetField(field, cells, place)));
  }

  if (tables.size === 0) throw new Failure(`The model ${name} lists no fields below its header.`);
  return {
    name,
    tables: [...tables].map(([name, fields]) => ({ name, fields: [...fields.values()] })),
  };
}

/** The rows below the header, which may itself stand below a title. */
function records(name: string, rows: readonly (readonly string[])[]): Cells[] {
  const has = (row: readonly string[], column: Column): boolean =>
    findColumn(row, HEADERS[column]) >= 0;
  const start = rows.findIndex((row) => has(row, 'table') && has(row, 'field'));
  const header = rows[start];
  if (!header || !has(header, 'type')) {
    throw new Failure(
      `${name} is not a target model: it has no header with a table, a field and a type column. ` +
        'Head its columns "table, field, required, type, description".',
    );
  }
  const positionOf = memoize((column: Column) => findColumn(header, HEADERS[column]));
  return rows.slice(start + 1).map((row) => (column) => row[positionOf(column)]?.trim() ?? '');
}

function targetField(name: string, cells: Cells, place: string): TargetField {
  // OHDSI's files were written by R, which spells an empty cell `NA`.
  const optional: Cells = (column) => (cells(column) === 'NA' ? '' : cells(column));
  const flag = (column: Column): boolean | undefined => readFlag(optional(column), place);

  const table = identifier(optional('referencedTable'));
  const field = identifier(optional('referencedField'));
  const domain = optional('domain');
  const description = optional('description');
  return {
    name,
    type: cells('type').toLowerCase(),
    required: flag('required') ?? flag('nullable') === false,
    ...(flag('primaryKey') && { primaryKey: true }),
    ...(table && field && { references: { table, field } }),
    ...(domain && { domain }),
    ...(description && { description }),
  };
}

function readFlag(cell: string, place: string): boolean | undefined {
  if (cell === '') return undefined;
  // A spreadsheet's column is often ticked with an x.
  const flag = /^x$/i.test(cell) || yesOrNo(cell);
  if (flag !== undefined) return flag;
  throw new Failure(`${place} has "${cell}" where Yes or No belongs. Write one of those.`);
}

/** In lower case, as Rabbit-in-a-Hat has it, and without the quotes of OHDSI's `"offset"`. */
function identifier(cell: string): string {
  return cell
    .replace(/^\\?"(.*?)\\?"$/, '$1')
    .toLowerCase()
    .normalize();
}
