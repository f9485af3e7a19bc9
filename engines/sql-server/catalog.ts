import { bracketed } from '../dialects/quote.ts';
import type { RowRequest, SourceColumn, TableSchema } from '../engine.ts';
import { readKeys } from '../sql/keys.ts';
import { sampleShare } from '../sql/sampling.ts';
import type { Session } from '../sql/session.ts';
import { shortestSingle, trimFraction } from '../sql/spelling.ts';
import type { Catalog, ColumnText, SqlTable } from '../sql/sql-engine.ts';

interface Table extends SqlTable {
  readonly id: number;
}

const BINARY = /^(binary|varbinary|image|timestamp|geography|geometry)$/;
const COMPARABLE = /^(\w*int|n?(var)?char|decimal|numeric|float|date\w*|uniqueidentifier)$/;

const TABLES = `select o.object_id, s.name, o.name, o.type
from sys.objects o join sys.schemas s on s.schema_id = o.schema_id
where o.type in ('U', 'V', 'ET') and o.is_ms_shipped = 0`;

/** Without `hasRandom` every row is sent, and the sample is drawn from them. */
export function sqlServerCatalog(session: Session, hasRandom: boolean): Catalog<Table> {
  return {
    tables: async () =>
      (await session.rows(TABLES)).map(([id, schema = '', name = '', type = '']) => ({
        id: Number(id),
        name: `${schema}.${name}`,
        sql: `${bracketed(schema)}.${bracketed(name)}`,
        isView: type.trim() === 'V',
      })),
    describe: ({ id }) => describe(session, id),
    textOf,
    select: (list, table, request) =>
      select(list, table, hasRandom ? request : { ...request, sample: undefined }),
    count: 'count_big(*)',
  };
}

async function describe(session: Session, id: number): Promise<TableSchema> {
  // An alias type is read as the type that it stands for; a CLR type has only its own name.
  const columns = await session.rows(`select column_id, name,
  coalesce(type_name(system_type_id), type_name(user_type_id))
from sys.columns where object_id = ${id} order by column_id`);
  const commentRows = await session.rows(`select minor_id, convert(nvarchar(4000), value)
from sys.extended_properties where class = 1 and major_id = ${id} and name = 'MS_Description'`);
  const comments = new Map(commentRows.map(([column, comment]) => [column, comment]));
  return {
    description: comments.get('0'),
    columns: columns.map(([column, name = '', type = '']) => ({
      name,
      type,
      description: comments.get(column),
      isBinary: BINARY.test(type),
    })),
    ...(await readKeys(session.rows(keysSql(id)))),
  };
}

function keysSql(id: number): string {
  return `select 0 as id, c.name, null, null, k.key_ordinal as place
from sys.indexes i
join sys.index_columns k on k.object_id = i.object_id and k.index_id = i.index_id
join sys.columns c on c.object_id = k.object_id and c.column_id = k.column_id
where i.object_id = ${id} and i.is_primary_key = 1 and k.key_ordinal > 0
union all
select k.constraint_object_id, c.name, s.name + '.' + o.name, r.name, k.constraint_column_id
from sys.foreign_key_columns k
join sys.columns c on c.object_id = k.parent_object_id and c.column_id = k.parent_column_id
join sys.columns r on r.object_id = k.referenced_object_id and r.column_id = k.referenced_column_id
join sys.objects o on o.object_id = k.referenced_object_id
join sys.schemas s on s.schema_id = o.schema_id
where k.parent_object_id = ${id}
order by id, place`;
}

/** The driver would give decimals as doubles and times as `Date`s, so the server spells those. */
function textOf({ name, type, isBinary }: SourceColumn): ColumnText {
  const column = bracketed(name);
  if (isBinary) return { sql: `datalength(${column})` };
  switch (type) {
    case 'bit':
    case 'decimal':
    case 'numeric':
      return { sql: `convert(varchar(50), ${column})` };
    case 'money':
    case 'smallmoney':
      return { sql: `convert(varchar(50), ${column}, 2)` };
    case 'date':
    case 'time':
    case 'smalldatetime':
    case 'datetime':
    case 'datetime2':
    case 'datetimeoffset':
      return { sql: `convert(varchar(50), ${column}, 121)`, tidy: withoutGap };
    case 'real':
      return { sql: column, tidy: shortestSingle };
    case 'hierarchyid':
      return { sql: `convert(nvarchar(4000), ${column})` };
    case 'sql_variant':
      return { sql: `convert(nvarchar(4000), ${column}, 126)` };
    default:
      return { sql: column };
  }
}

function withoutGap(time: string): string {
  return trimFraction(time.replace(/ (?=[+-]\d\d:\d\d$)/, ''));
}

/** `TABLESAMPLE` takes whole pages, and fails on views. */
function select(list: string, table: Table, { columns, limit, sample }: RowRequest): string {
  const query = `select ${limit === undefined ? '' : `top (${limit}) `}${list} from ${table.sql}`;
  if (!sample) return query;
  // Without a column in it, the server may work the filter out once for all rows.
  const column = columns.find(({ type = '' }) => COMPARABLE.test(type));
  const random = `checksum(newid()${column ? `, ${bracketed(column.name)}` : ''}) & 2147483647`;
  return `${query} where (${random}) < ${sampleShare(sample.fraction, 1)} * 2147483647`;
}
