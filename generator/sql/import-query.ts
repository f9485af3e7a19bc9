import { SOURCE_ROW_NUMBER } from '../../engines/dialects/dialect.ts';
import { indent } from '../../engines/dialects/layout.ts';
import type { Query, Statement } from '../plan/tree/nodes.ts';
import type { Printer } from './printer.ts';

/** The fields that the load reads, as text, under the names by which it knows them. */
export function importQuery(
  { source, from }: Statement & { kind: 'import' },
  { dialect }: Printer,
): Query {
  const { identifier, quoted, fileRows, queries, templates } = dialect;
  const [file] = from.path;
  const fields = [...source.columns].map(([field, name]) => {
    const column = file === undefined ? undefined : from.columns.get(field);
    if (column !== undefined && from.isFile) {
      return column === name ? identifier(name) : `${quoted(column)} as ${identifier(name)}`;
    }
    const value = templates['as text'](column === undefined ? 'null' : quoted(column));
    return `${value} as ${identifier(name)}`;
  });
  const order = queries.anyOrder ? `order by ${queries.anyOrder}` : '';
  const number = `${queries.anyNumber ?? `row_number() over (${order})`} as ${identifier(SOURCE_ROW_NUMBER)}`;
  const columns = fileRows
    ? fields.join(',\n') || '1 as _present'
    : [number, ...fields].join(',\n');

  const nothing = `(select 1 as one${queries.oneRow ? ` from ${queries.oneRow}` : ''}) missing where 1 = 0`;
  const rows =
    file === undefined
      ? nothing
      : (from.isFile && fileRows?.(file, 'source')) || from.path.map(quoted).join('.');
  const isRenamed = file !== undefined && queries.tableHidesColumn;
  const alias = isRenamed ? queries.alias + identifier('_warren_given') : '';
  return { kind: 'raw', parts: [`select\n${indent(columns)}\nfrom ${rows}${alias}`] };
}
