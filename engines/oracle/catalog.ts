import { quoteIdentifier, quoteLiteral } from '../dialects/quote.ts';
import type { RowRequest, SourceColumn, TableSchema } from '../engine.ts';
import { readKeys } from '../sql/keys.ts';
import { sampleSeed, sampleShare } from '../sql/sampling.ts';
import type { Session } from '../sql/session.ts';
import { shortestSingle, trimFraction, withLeadingZero } from '../sql/spelling.ts';
import type { Catalog, ColumnText, SqlTable } from '../sql/sql-engine.ts';

const TIME = 'YYYY-MM-DD HH24:MI:SS';
/** Made to depend on the row, or the server may work it out once for all of them. */
const RANDOM = 'dbms_random.value(0, sign(rownum))';
const BYTES = /^(BLOB|RAW|LONG RAW)$/;
const READABLE =
  /^(N?(VAR)?CHAR2?|N?CLOB|LONG|NUMBER|FLOAT|BINARY_(FLOAT|DOUBLE)|DATE|(TIMESTAMP|INTERVAL)\b.*|U?ROWID|BOOLEAN|JSON|XMLTYPE|VECTOR)$/;

export function oracleCatalog(session: Session, schema: string): Catalog {
  const owner = quoteLiteral(schema);
  // Left out: the recycle bin, and the tables that store a part of another table or an index.
  // The manual gives `dropped` as null for a partitioned table.
  const tables = `select t.table_name, 'TABLE', c.comments from all_tables t
left join all_tab_comments c on c.owner = t.owner and c.table_name = t.table_name
where t.owner = ${owner} and nvl(t.dropped, 'NO') = 'NO' and t.nested = 'NO' and t.secondary = 'N'
  and (t.iot_type is null or t.iot_type = 'IOT')
union all
select table_name, 'VIEW', comments from all_tab_comments
where owner = ${owner} and table_type = 'VIEW'`;
  return {
    tables: async () =>
      (await session.rows(tables)).map(([name = '', kind, comment]) => ({
        name,
        description: comment || undefined,
        sql: `${quoteIdentifier(schema)}.${quoteIdentifier(name)}`,
        isView: kind === 'VIEW',
      })),
    describe: (table) => describe(session, owner, table),
    textOf,
    select,
    count: 'to_char(count(*))',
  };
}

async function describe(session: Session, owner: string, table: SqlTable): Promise<TableSchema> {
  const isTable = `t.owner = ${owner} and t.table_name = ${quoteLiteral(table.name)}`;
  const rows = await session.rows(`select t.column_name, t.data_type, c.comments
from all_tab_columns t left join all_col_comments c
  on c.owner = t.owner and c.table_name = t.table_name and c.column_name = t.column_name
where ${isTable} order by t.column_id`);
  const columns = rows.map(([name = '', type = '', comment]) => ({
    name,
    type,
    description: comment || undefined,
    isBinary: !READABLE.test(type),
  }));
  const keys = await readKeys(
    session.rows(`select t.constraint_name, k.column_name,
  case when r.owner <> t.owner then r.owner || '.' end || r.table_name, r.column_name
from all_constraints t
join all_cons_columns k on k.owner = t.owner and k.constraint_name = t.constraint_name
left join all_cons_columns r
  on r.owner = t.r_owner and r.constraint_name = t.r_constraint_name and r.position = k.position
where ${isTable}
  and (t.constraint_type = 'P' or (t.constraint_type = 'R' and r.table_name is not null))
order by t.constraint_name, k.position`),
  );
  const objectNotes = columns
    .filter(({ type, isBinary }) => isBinary && !BYTES.test(type))
    .map(({ name }) => `Of ${name}, only whether it is empty was read.`);
  return {
    ...keys,
    description: table.description,
    columns,
    notes: [...(keys.notes ?? []), ...objectNotes],
  };
}

/** The driver would give numbers as doubles and dates in the local zone. */
function textOf({ name, type = '', isBinary }: SourceColumn): ColumnText {
  const column = quoteIdentifier(name);
  const time = (value: string, format: string): ColumnText => ({
    sql: `to_char(${value}, '${format}')`,
    tidy: trimFraction,
  });
  switch (type.replace(/\(\d+\)/g, '')) {
    case 'NUMBER':
    case 'FLOAT':
      return { sql: `to_char(${column}, 'TM9')`, tidy: withLeadingZero };
    case 'BINARY_FLOAT':
      return { sql: column, tidy: shortestSingle };
    case 'DATE':
      return time(column, TIME);
    case 'TIMESTAMP':
      return time(column, `${TIME}.FF9`);
    case 'TIMESTAMP WITH TIME ZONE':
      return time(column, `${TIME}.FF9TZH:TZM`);
    case 'TIMESTAMP WITH LOCAL TIME ZONE':
      return time(`${column} at time zone '+00:00'`, `${TIME}.FF9TZH:TZM`);
    case 'INTERVAL YEAR TO MONTH':
    case 'INTERVAL DAY TO SECOND':
      return { sql: `to_char(${column})` };
    case 'JSON':
      return { sql: `json_serialize(${column} returning clob)` };
    case 'XMLTYPE':
      return { sql: `xmlserialize(content ${column} as clob)` };
    case 'VECTOR':
      return { sql: `from_vector(${column} returning clob)` };
    case 'BLOB':
      return { sql: `dbms_lob.getlength(${column})` };
    case 'RAW':
      return { sql: `vsize(${column})` };
    case 'LONG RAW': // No function takes one, so its bytes are counted here.
      return { sql: column };
    default:
      return { sql: isBinary ? `case when ${column} is not null then 1 end` : column };
  }
}

/** `SAMPLE` fails on most views. */
function select(list: string, table: SqlTable, { limit, sample }: RowRequest): string {
  const clause =
    sample && !table.isView
      ? ` sample (${sampleShare(sample.fraction, 100)}) seed (${sampleSeed(sample.seed)})`
      : '';
  const filters = [
    ...(sample && table.isView ? [`${RANDOM} < ${sampleShare(sample.fraction, 1)}`] : []),
    ...(limit === undefined ? [] : [`rownum <= ${limit}`]),
  ];
  const where = filters.length > 0 ? ` where ${filters.join(' and ')}` : '';
  return `select ${list} from ${table.sql}${clause}${where}`;
}
