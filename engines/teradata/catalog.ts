import { quoteIdentifier, quoteLiteral } from '../dialects/quote.ts';
import type { RowRequest, SourceColumn, TableSchema } from '../engine.ts';
import { type KeyRow, readKeys } from '../sql/keys.ts';
import { sampleShare } from '../sql/sampling.ts';
import type { Session } from '../sql/session.ts';
import { trimFraction, withLeadingZero } from '../sql/spelling.ts';
import type { Catalog, ColumnText, SqlTable } from '../sql/sql-engine.ts';
import { typeName } from './type-name.ts';

export function teradataCatalog(session: Session, database: string): Catalog {
  const tables = `select TableName, TableKind, CommentString from DBC.TablesV
where DatabaseName = ${quoteLiteral(database)} and TableKind in ('T', 'O', 'V')`;
  return {
    tables: async () =>
      (await session.rows(tables)).map(([name = '', kind = '', comment]) => ({
        name,
        description: comment || undefined,
        sql: `${quoteIdentifier(database)}.${quoteIdentifier(name)}`,
        isView: kind.trim() === 'V',
      })),
    describe: (table) => describe(session, database, table),
    textOf,
    select,
    count: 'cast(count(*) as bigint)',
  };
}

async function describe(session: Session, database: string, table: SqlTable): Promise<TableSchema> {
  const [owner, name] = [quoteLiteral(database), quoteLiteral(table.name)];
  const columns = await session.rows(`select ColumnName, CommentString, ColumnType from DBC.ColumnsV
where DatabaseName = ${owner} and TableName = ${name} order by ColumnId`);
  // The dictionary has no types for a view. HELP has, in the same order, but cuts names short.
  const help = table.isView ? await session.rows(`help column ${table.sql}.*`) : [];
  return {
    description: table.description,
    columns: columns.map(([column = '', comment, code = ''], at) => {
      const type = typeName(help[at]?.[1] ?? code);
      const isBinary = /^(BYTE|VARBYTE|BLOB)$/.test(type);
      return { name: column, type, description: comment || undefined, isBinary };
    }),
    ...(await readKeys(keyRows(session, owner, name))),
  };
}

async function keyRows(session: Session, owner: string, name: string): Promise<KeyRow[]> {
  const primary = await session.rows(`select IndexNumber, ColumnName from DBC.IndicesV
where DatabaseName = ${owner} and TableName = ${name} and IndexType = 'K' order by ColumnPosition`);
  const foreign = await session.rows(`select IndexID, ChildKeyColumn,
  case when ParentDB = ChildDB then ParentTable else ParentDB || '.' || ParentTable end,
  ParentKeyColumn
from DBC.All_RI_ChildrenV where ChildDB = ${owner} and ChildTable = ${name}`);
  return [...primary, ...foreign];
}

function textOf({ name, type = '', isBinary }: SourceColumn): ColumnText {
  const column = quoteIdentifier(name);
  if (isBinary) return { sql: `bytes(${column})` };
  // In a UTF-8 session the server pads CHAR to two or three times its length.
  if (type === 'CHAR') return { sql: `trim(trailing from ${column})` };
  if (type === 'DECIMAL' || type === 'NUMBER') return { sql: column, tidy: withLeadingZero };
  return { sql: column, tidy: type.startsWith('TIME') ? trimFraction : undefined };
}

/** A lock for access keeps no load waiting. `TOP` and `SAMPLE` cannot share a query. */
function select(list: string, table: SqlTable, { limit, sample }: RowRequest): string {
  const top = limit === undefined ? '' : `top ${limit} `;
  const clause = sample ? ` sample randomized allocation ${sampleShare(sample.fraction, 1)}` : '';
  const from = top && clause ? `(select * from ${table.sql}${clause}) as s` : table.sql + clause;
  return `locking row for access select ${top}${list} from ${from}`;
}
