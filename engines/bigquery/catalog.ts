import { backslashedName } from '../dialects/quote.ts';
import type { RowRequest, SourceColumn, TableSchema } from '../engine.ts';
import { filterAndLimit } from '../sql/sampling.ts';
import { shortestDouble } from '../sql/spelling.ts';
import type { ColumnText, SqlTable } from '../sql/sql-engine.ts';
import type { TableMetadata } from './client.ts';
import type { BigQuerySettings } from './settings.ts';

export function schemaOf(table: TableMetadata, settings: BigQuerySettings): TableSchema {
  const { primaryKey, foreignKeys = [] } = table.tableConstraints ?? {};
  return {
    description: table.description,
    columns: (table.schema?.fields ?? []).map(({ name, type, mode, description }) => ({
      name,
      type: mode === 'REPEATED' ? `ARRAY<${type}>` : type,
      description,
      isBinary: type === 'GEOGRAPHY' || type === 'BYTES',
    })),
    primaryKey: primaryKey?.columns,
    foreignKeys: foreignKeys.map(({ referencedTable, columnReferences }) => {
      const { projectId, datasetId, tableId } = referencedTable;
      const isHere = projectId === settings.datasetProject && datasetId === settings.dataset;
      return {
        table: isHere ? tableId : `${projectId}.${datasetId}.${tableId}`,
        columns: columnReferences.map((pair) => pair.referencingColumn),
        referenced: columnReferences.map((pair) => pair.referencedColumn),
      };
    }),
  };
}

/** Unparsed results are exact text already, but for times and nested values. */
export function textOf({ name, type = '', isBinary }: SourceColumn): ColumnText {
  // A bare name that is also its table's could be taken for the whole row.
  const column = `warren_row.${backslashedName(name)}`;
  const bytes = (value: string): string =>
    `byte_length(${type.includes('GEOGRAPHY') ? `st_asbinary(${value})` : value})`;
  if (type.startsWith('ARRAY<')) {
    return isBinary
      ? { sql: `(select sum(${bytes('item')}) from unnest(${column}) as item)` }
      : { sql: `if(array_length(${column}) > 0, to_json_string(${column}), null)` };
  }
  if (isBinary) return { sql: bytes(column) };
  switch (type) {
    case 'RECORD':
      return { sql: `nullif(to_json_string(${column}), 'null')` };
    case 'TIMESTAMP':
    case 'DATETIME':
      return { sql: `cast(${column} as string)` };
    case 'FLOAT':
      return { sql: column, tidy: shortestDouble };
    default:
      return { sql: column };
  }
}

/** `TABLESAMPLE` would bill less, but takes blocks of up to a gigabyte: no uniform sample. */
export function select(list: string, table: SqlTable, request: RowRequest): string {
  return `select ${list} from ${table.sql} as warren_row${filterAndLimit(request, () => 'rand()')}`;
}
