import { quoteLiteral } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import type { TableSchema } from '../engine.ts';
import type { DuckDbTable } from '../files/duckdb-reader.ts';

interface Place {
  readonly schema: string;
  readonly table: string;
}

interface TableRow extends Place {
  readonly isView: boolean;
  readonly rows: number | null;
  readonly comment: string | null;
}

interface CommentRow extends Place {
  readonly name: string;
  readonly comment: string;
}

interface KeyRow extends Place {
  readonly columns: string[];
  /** Null for a primary key. */
  readonly parent: string | null;
  readonly referenced: string[];
}

export async function readCatalogue(
  db: DuckDb,
  database: string,
): Promise<(Place & Omit<DuckDbTable, 'from'>)[]> {
  const where = `where database_name = ${quoteLiteral(database)}`;
  const tables = await db.query<TableRow>(`
    select schema_name as schema, table_name as table, false as isView, estimated_size as rows,
      comment from duckdb_tables() ${where}
    union all select schema_name, view_name, true, null, comment from duckdb_views() ${where}
      and not internal
    order by all`);
  const comments = await db.query<CommentRow>(`
    select schema_name as schema, table_name as table, column_name as name, comment
    from duckdb_columns() ${where} and comment is not null`);
  const keys = await db.query<KeyRow>(`
    select schema_name as schema, table_name as table, constraint_column_names as columns,
      referenced_table as parent, referenced_column_names as referenced
    from duckdb_constraints() ${where} and constraint_type in ('PRIMARY KEY', 'FOREIGN KEY')`);

  return tables.map(({ schema, table, isView, rows, comment }) => {
    const isOwn = (row: Place): boolean => row.schema === schema && row.table === table;
    const nameOf = (name: string): string => (schema === 'main' ? name : `${schema}.${name}`);
    return {
      schema,
      table,
      name: nameOf(table),
      isView,
      estimatedRows: rows ?? undefined,
      describe(columns): TableSchema {
        const described = new Map(comments.filter(isOwn).map((row) => [row.name, row.comment]));
        const ownKeys = keys.filter(isOwn);
        return {
          description: comment ?? undefined,
          columns: columns.map(({ name, type, isBinary }) => ({
            name,
            type,
            isBinary,
            description: described.get(name),
          })),
          primaryKey: ownKeys.find((key) => !key.parent)?.columns,
          foreignKeys: ownKeys.flatMap(({ parent, columns, referenced }) =>
            parent ? { table: nameOf(parent), columns, referenced } : [],
          ),
        };
      },
    };
  });
}
