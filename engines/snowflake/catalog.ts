import { escapedLiteral, quoteIdentifier } from '../dialects/quote.ts';
import type { RowRequest, SourceColumn, TableSchema } from '../engine.ts';
import { type KeyRow, readKeys } from '../sql/keys.ts';
import { limitClause, sampleShare } from '../sql/sampling.ts';
import type { Session } from '../sql/session.ts';
import { shortestDouble, trimFraction } from '../sql/spelling.ts';
import type { Catalog, ColumnText, SqlTable } from '../sql/sql-engine.ts';

interface Place {
  readonly database: string;
  readonly schema: string;
}

const TIME = 'HH24:MI:SS.FF9';

export function snowflakeCatalog(session: Session, place: Place): Catalog {
  const tables = `select table_name, table_type, comment from information_schema.tables
where table_schema = ${escapedLiteral(place.schema)}`;
  return {
    tables: async () =>
      (await session.rows(tables)).map(([name = '', type = '', comment]) => ({
        name,
        description: comment || undefined,
        sql: [place.database, place.schema, name].map(quoteIdentifier).join('.'),
        isView: type.includes('VIEW'),
      })),
    describe: (table) => describe(session, place, table),
    textOf,
    select,
    count: 'to_varchar(count(*))',
  };
}

async function describe(session: Session, place: Place, table: SqlTable): Promise<TableSchema> {
  const columns = await session.rows(`select column_name, data_type, comment
from information_schema.columns
where table_schema = ${escapedLiteral(place.schema)} and table_name = ${escapedLiteral(table.name)}
order by ordinal_position`);
  return {
    description: table.description,
    columns: columns.map(([name = '', type = '', comment]) => ({
      name,
      type,
      description: comment || undefined,
      isBinary: /^(BINARY|GEOGRAPHY|GEOMETRY)$/.test(type),
    })),
    ...(table.isView ? {} : await readKeys(keyRows(session, place, table))),
  };
}

/** The information schema names constraints, but not their columns. */
async function keyRows(session: Session, place: Place, table: SqlTable): Promise<KeyRow[]> {
  const show = async (kind: string): Promise<Record<string, unknown>[]> =>
    (await session.records(`show ${kind} keys in table ${table.sql}`)).toSorted(
      (one, other) => Number(one.key_sequence) - Number(other.key_sequence),
    );
  const primary = (await show('primary')).map((key) => ['', key.column_name]);
  const foreign = (await show('imported')).map((key) => {
    const isHere = key.pk_database_name === place.database && key.pk_schema_name === place.schema;
    const prefix = isHere ? '' : `${key.pk_database_name}.${key.pk_schema_name}.`;
    return [key.fk_name, key.fk_column_name, `${prefix}${key.pk_table_name}`, key.pk_column_name];
  });
  return [...primary, ...foreign].map((row) => row.map(String));
}

/** With formats of its own, so that the account's output formats do not matter. */
function textOf({ name, type }: SourceColumn): ColumnText {
  const column = quoteIdentifier(name);
  const time = (value: string, format: string): ColumnText => ({
    sql: `to_varchar(${value}, '${format}')`,
    tidy: trimFraction,
  });
  switch (type) {
    case 'BINARY':
      return { sql: `length(${column})` };
    case 'GEOGRAPHY':
    case 'GEOMETRY':
      return { sql: `length(st_aswkb(${column}))` };
    case 'FLOAT': // 17 digits tell all doubles apart; the usual format has fewer. `EEEE` ends at 1e99.
      return { sql: `to_varchar(${column}, '9.9999999999999999EEEEE')`, tidy: shortestDouble };
    case 'DATE':
      return time(column, 'YYYY-MM-DD');
    case 'TIME':
      return time(column, TIME);
    case 'TIMESTAMP_NTZ':
      return time(column, `YYYY-MM-DD ${TIME}`);
    case 'TIMESTAMP_TZ':
      return time(column, `YYYY-MM-DD ${TIME}TZH:TZM`);
    case 'TIMESTAMP_LTZ':
      return time(`convert_timezone('UTC', ${column})`, `YYYY-MM-DD ${TIME}TZH:TZM`);
    case 'ARRAY':
    case 'OBJECT':
    case 'MAP':
      return { sql: `to_json(${column}::variant)` };
    case 'VECTOR':
      return { sql: `to_json(${column}::array)` };
    default:
      return { sql: `to_varchar(${column})` };
  }
}

/** The manual allows a seed only with a sample of whole blocks, which is not uniform. */
function select(list: string, table: SqlTable, { limit, sample }: RowRequest): string {
  const share = sample ? ` sample bernoulli (${sampleShare(sample.fraction, 100)})` : '';
  return `select ${list} from ${table.sql}${share}${limitClause(limit)}`;
}
