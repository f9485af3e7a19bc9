import { escapeLiteral } from 'pg';
import { quoteIdentifier } from '../dialects/quote.ts';
import type { SourceColumn, TableSchema } from '../engine.ts';
import { filterAndLimit } from '../sql/sampling.ts';
import type { Session } from '../sql/session.ts';
import type { Catalog, ColumnText, SqlTable } from '../sql/sql-engine.ts';
import { declaredKeys, fullName } from './catalog.ts';

const BINARY = /^(binary|varb)/;
const SPATIAL = /^(geometry|geography)/;

/** Only the `svv_` views know of external tables and late-binding views. */
export function redshiftCatalog(session: Session, schema: string): Catalog {
  const inSchema = `table_schema = ${escapeLiteral(schema)}`;
  return {
    count: 'count(*)',
    async tables(): Promise<SqlTable[]> {
      const rows = await session.rows(
        `select table_name, table_type, remarks from svv_tables where ${inSchema}`,
      );
      return rows.map(([name = '', kind, description = '']) => ({
        name,
        description,
        sql: fullName(schema, name),
        isView: kind === 'VIEW',
      }));
    },
    async describe({ name: table, description }): Promise<TableSchema> {
      const rows = await session.rows(`
        select column_name, data_type, remarks from svv_columns
        where ${inSchema} and table_name = ${escapeLiteral(table)} order by ordinal_position`);
      const columns = rows.map(([name = '', type = '', description]) => ({
        name,
        type,
        description,
        isBinary: BINARY.test(type) || SPATIAL.test(type),
      }));
      return { description, columns, ...(await declaredKeys(session, schema, table)) };
    },
    textOf,
    select: (list, { sql }, request) =>
      `select ${list} from ${sql}${filterAndLimit(request, () => 'random()')}`,
  };
}

/** Redshift casts neither booleans nor several other types to text, so they come as it prints them. */
function textOf({ name, type = '' }: SourceColumn): ColumnText {
  const sql = quoteIdentifier(name);
  // `st_asewkb` takes no geography, and its text may be too long for the server.
  if (type.startsWith('geography')) return { sql: `case when ${sql} is not null then 1 end` };
  if (SPATIAL.test(type)) return { sql: `octet_length(st_asewkb(${sql}))` };
  if (BINARY.test(type)) return { sql: `octet_length(${sql})` };
  if (type === 'boolean') return { sql, tidy: (text) => String(text === 't') };
  return type === 'character' ? { sql, tidy: (text) => text.replace(/ +$/, '') } : { sql };
}
