import type { Dialect } from '../../engines/dialects/dialect.ts';
import { SOURCE_ROW_NUMBER } from '../../engines/dialects/dialect.ts';
import { indent } from '../../engines/dialects/layout.ts';
import type { Query, Statement } from '../plan/tree/nodes.ts';
import type { Printer } from './printer.ts';

type Import = Statement & { kind: 'import' };

/** The fields that the load reads, as text, under the names by which it knows them. */
export function importQuery(statement: Import, { dialect }: Printer): Query {
  const fields = printFields(statement, dialect);
  // A file's rows keep their order, and so need no number.
  const columns = dialect.fileRows ? fields : [printRowNumber(dialect), ...fields];
  const list = indent(columns.join(',\n') || '1 as _present');
  return { kind: 'raw', parts: [`select\n${list}\nfrom ${printRows(statement, dialect)}`] };
}

function printFields(
  { source, from }: Import,
  { identifier, quoted, templates }: Dialect,
): string[] {
  return [...source.columns].map(([field, name]) => {
    const column = from.path.length > 0 ? from.columns.get(field) : undefined;
    if (column !== undefined && from.isFile) {
      return column === name ? identifier(name) : `${quoted(column)} as ${identifier(name)}`;
    }
    const value = templates['as text'](column === undefined ? 'null' : quoted(column));
    return `${value} as ${identifier(name)}`;
  });
}

function printRowNumber({ identifier, queries }: Dialect): string {
  const order = queries.anyOrder ? `order by ${queries.anyOrder}` : '';
  const number = queries.anyNumber ?? `row_number() over (${order})`;
  return `${number} as ${identifier(SOURCE_ROW_NUMBER)}`;
}

function printRows({ from }: Import, { identifier, quoted, fileRows, queries }: Dialect): string {
  const [file] = from.path;
  if (file === undefined) {
    const oneRow = queries.oneRow ? ` from ${queries.oneRow}` : '';
    return `(select 1 as one${oneRow}) missing where 1 = 0`;
  }
  if (from.isFile && fileRows) return fileRows(file, 'source');
  const table = from.path.map(quoted).join('.');
  return queries.tableHidesColumn ? table + queries.alias + identifier('_warren_given') : table;
}
