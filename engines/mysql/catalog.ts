import { escape as quoteText } from 'mysql2';
import { Failure } from '../../spec/failure.ts';
import { backticked } from '../dialects/quote.ts';
import type { SourceColumn, TableSchema } from '../engine.ts';
import { GONE } from '../sql/failures.ts';
import { readKeys } from '../sql/keys.ts';
import { filterAndLimit } from '../sql/sampling.ts';
import type { Session } from '../sql/session.ts';
import { shortestSingle } from '../sql/spelling.ts';
import type { Catalog, ColumnText, SqlTable } from '../sql/sql-engine.ts';
import { readCsv } from './read-csv.ts';

const BINARY = /^((var)?binary|\w*blob|vector|geom\w*|(multi)?(point|linestring|polygon))\b/;
/** Their text holds no comma, quote or line break. */
const PLAIN = /^(\w*int|decimal|date|datetime|timestamp)\b/;
const SINGLE = /^float( |$)/;
const inUtf8 = new WeakSet<SourceColumn>();

export function mysqlCatalog(session: Session, database: string): Catalog {
  return {
    count: 'count(*)',
    quoted: backticked,
    tables: () => listTables(session, database),
    describe: (table) => describe(session, database, table),
    textOf,
    select: (list, { sql }, request) =>
      `select ${list} from ${sql}${filterAndLimit(request, (seed) => `rand(${seed})`)}`,
    readCsv: (texts, select) => readCsv(session, texts, select),
  };
}

function textOf(column: SourceColumn): ColumnText {
  if (!SINGLE.test(column.type ?? '')) return { sql: csvField(column) };
  // The server prints six of a float's digits, but all of a double's.
  return { sql: `ifnull(${backticked(column.name)} + 0e0, '')`, tidy: shortestSingle };
}

/** Without the quotes around it. Each function costs the server time on every row. */
function csvField(source: SourceColumn): string {
  const { name, type = '', isBinary } = source;
  const column = backticked(name);
  if (isBinary) return `ifnull(length(${column}), '')`;
  if (type.startsWith('bit')) return `ifnull(${column} + 0, '')`;
  if (PLAIN.test(type) && !type.includes('zerofill')) return `ifnull(${column}, '')`;
  const text = inUtf8.has(source) ? column : `convert(${column} using utf8mb4)`;
  return `replace(ifnull(${text}, ''), '"', '""')`;
}

async function listTables(session: Session, database: string): Promise<SqlTable[]> {
  const rows = await session.rows(`
    select table_name, table_type, table_rows, data_length, table_comment
    from information_schema.tables
    where table_schema = ${quoteText(database)} and table_type <> 'SEQUENCE'`);
  return rows.map(([name = '', kind = '', estimate, bytes, comment = '']) => {
    const isView = kind.endsWith('VIEW');
    return {
      name,
      isView,
      sql: `${backticked(database)}.${backticked(name)}`,
      description: isView ? '' : comment,
      estimatedRows: Number(estimate) || undefined,
      bytes: Number(bytes) || undefined,
    };
  });
}

async function describe(session: Session, database: string, table: SqlTable): Promise<TableSchema> {
  const name = quoteText(table.name);
  // The catalog may compare names without their case, and the server may hold both.
  const isTable = `table_schema = ${quoteText(database)} and table_name = ${name}
    and cast(table_name as binary) = ${name}`;
  const rows = await session.rows(`
    select column_name, column_type, column_comment, character_set_name
    from information_schema.columns
    where ${isTable} order by ordinal_position`);
  if (rows.length === 0) throw new Failure(GONE);
  const keys = session.rows(`
    select constraint_name, column_name,
      if(referenced_table_schema = table_schema, referenced_table_name,
        concat(referenced_table_schema, '.', referenced_table_name)),
      referenced_column_name
    from information_schema.key_column_usage
    where ${isTable} and (constraint_name = 'PRIMARY' or referenced_table_name is not null)
    order by constraint_name, ordinal_position`);
  return {
    description: table.description,
    columns: rows.map(([name = '', type = '', description, characterSet]) => {
      const column = {
        name,
        description,
        isBinary: BINARY.test(type),
        // These two list their values, which no minimum cell count has passed.
        type: type.replace(/^(enum|set)\(.*/s, '$1'),
      };
      // A view's constants can have a collation that mixes with no other until it is converted.
      if (characterSet === 'utf8mb4' && !table.isView) inUtf8.add(column);
      return column;
    }),
    ...(await readKeys(keys)),
  };
}
