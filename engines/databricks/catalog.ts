import { backticked } from '../dialects/quote.ts';
import { SPARK_PROFILE } from '../dialects/spark/spark-profile.ts';
import type { RowRequest, SourceColumn, TableSchema } from '../engine.ts';
import { readKeys } from '../sql/keys.ts';
import { filterAndLimit } from '../sql/sampling.ts';
import type { Session } from '../sql/session.ts';
import type { Catalog, ColumnText, SqlTable } from '../sql/sql-engine.ts';

interface Place {
  readonly catalog: string;
  readonly schema: string;
}

const { text } = SPARK_PROFILE;
const WITHOUT_KEYS = ['hive_metastore', 'spark_catalog'];

/** `SHOW` and `DESCRIBE`, since only Unity Catalog has an information schema. */
export function databricksCatalog(session: Session, place: Place): Catalog {
  const schema = `${backticked(place.catalog)}.${backticked(place.schema)}`;
  return {
    async tables(): Promise<SqlTable[]> {
      // SHOW VIEWS takes only a schema of the current catalog.
      await session.rows(`use ${schema}`);
      const views = new Set((await session.rows('show views')).map(([, name]) => name));
      return (await session.rows(`show tables in ${schema}`))
        .filter(([, , isTemporary]) => isTemporary !== 'true')
        .map(([, name = '']) => ({
          name,
          sql: `${schema}.${backticked(name)}`,
          isView: views.has(name),
        }));
    },
    describe: (table) => describe(session, place, table),
    textOf,
    select,
    count: 'cast(count(*) as string)',
  };
}

async function describe(session: Session, place: Place, table: SqlTable): Promise<TableSchema> {
  const rows = await session.rows(`describe table extended ${table.sql}`);
  // The columns come first; then sections, each under a blank row or a heading without a type.
  const end = rows.findIndex(([, type]) => !type);
  const start = rows.findIndex(([name]) => name === '# Detailed Table Information');
  const hasKeys = !table.isView && !WITHOUT_KEYS.includes(place.catalog);
  return {
    description: rows.find(([name], at) => at > start && name === 'Comment')?.[1],
    columns: rows.slice(0, end < 0 ? undefined : end).map(([name = '', type = '', comment]) => ({
      name,
      type,
      description: comment || undefined,
      isBinary: /^(binary|geometry|geography)/.test(type),
    })),
    ...(hasKeys ? await readKeys(session.rows(keysSql(place, table))) : {}),
  };
}

function keysSql({ catalog, schema }: Place, table: SqlTable): string {
  const views = `${backticked(catalog)}.information_schema`;
  return `select k.constraint_name, k.column_name,
  if(p.table_schema = k.table_schema, p.table_name, p.table_schema || '.' || p.table_name) as parent,
  p.column_name as referenced
from ${views}.key_column_usage k
join ${views}.table_constraints c
  on c.constraint_schema = k.constraint_schema and c.constraint_name = k.constraint_name
left join ${views}.referential_constraints r
  on r.constraint_schema = k.constraint_schema and r.constraint_name = k.constraint_name
left join ${views}.key_column_usage p
  on p.constraint_schema = r.unique_constraint_schema
  and p.constraint_name = r.unique_constraint_name
  and p.ordinal_position = k.position_in_unique_constraint
where k.table_schema = ${text(schema)} and k.table_name = ${text(table.name)}
  and (c.constraint_type = 'PRIMARY KEY' or p.table_name is not null)
order by k.constraint_name, k.ordinal_position`;
}

/** Nothing is tidied afterwards, so that a profile made in the database sees the same text. */
export function textOf({ name, type = '', isBinary }: SourceColumn): ColumnText {
  const column = backticked(name);
  if (/^(array|map|struct)</.test(type)) return { sql: `to_json(${column})` };
  const bytes = type === 'binary' ? column : `st_asbinary(${column})`;
  return { sql: `cast(${isBinary ? `length(${bytes})` : column} as string)` };
}

function select(list: string, table: SqlTable, request: RowRequest): string {
  return `select ${list} from ${table.sql}${filterAndLimit(request, (seed) => `rand(${seed})`)}`;
}
