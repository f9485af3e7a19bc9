import { escapeLiteral } from 'pg';
import { quoteIdentifier } from '../dialects/quote.ts';
import type { SourceColumn, TableSchema } from '../engine.ts';
import { readKeys } from '../sql/keys.ts';
import { limitClause, sampleSeed, sampleShare } from '../sql/sampling.ts';
import type { Session } from '../sql/session.ts';
import type { Catalog, SqlTable } from '../sql/sql-engine.ts';

interface Table extends SqlTable {
  readonly oid: string;
  /** Only a table with pages of its own takes `tablesample`. */
  readonly hasPages: boolean;
}

const BINARY_OUTPUTS = ['byteaout', 'geometry_out', 'geography_out', 'raster_out'];
/** Their output is their text already, and a cast would only cost time. */
const PRINTED_AS_TEXT =
  /^(text|character varying|smallint|integer|bigint|numeric|real|double precision|date|timestamp|uuid)\b(?!_)/;

export function postgresqlCatalog(session: Session, schema: string): Catalog<Table> {
  return {
    count: 'count(*)',
    quoted: quoteIdentifier,
    tables: () => listTables(session, schema),
    describe: async ({ name, oid, description }) => ({
      description,
      columns: await listColumns(session, oid),
      ...(await declaredKeys(session, schema, name)),
    }),
    textOf: (column) => ({
      sql:
        PRINTED_AS_TEXT.test(column.type ?? '') && !column.isBinary
          ? quoteIdentifier(column.name)
          : textSql(column),
    }),
    select: (list, { sql, hasPages }, { sample, limit }) => {
      if (!sample) return `select ${list} from ${sql}${limitClause(limit)}`;
      const seed = sampleSeed(sample.seed);
      const drawn = hasPages
        ? `tablesample bernoulli (${sampleShare(sample.fraction, 100)}) repeatable (${seed})`
        : `where random() < (select ${sampleShare(sample.fraction, 1)}::float8 from setseed(${seed / 2 ** 31}))`;
      return `select ${list} from ${sql} ${drawn}${limitClause(limit)}`;
    },
    async *readCsv(texts, select): AsyncIterable<Uint8Array> {
      const list = texts.map(({ sql }) => sql).join(', ');
      const copy = `copy (${select(list)}) to stdout (format csv, encoding 'UTF8')`;
      for await (const [piece] of session.read(copy)) if (piece instanceof Uint8Array) yield piece;
    },
  };
}

export function textSql({ name, type, isBinary }: SourceColumn): string {
  const column = quoteIdentifier(name);
  if (isBinary) return `octet_length(${column}::bytea)::text`;
  // Money is otherwise spelled in the server's locale.
  return type === 'money' ? `${column}::numeric::text` : `${column}::text`;
}

export function fullName(schema: string, table: string): string {
  return `${quoteIdentifier(schema)}.${quoteIdentifier(table)}`;
}

/** In SQL that Redshift, which has no `unnest`, takes too. A key has at most 32 columns. */
export function declaredKeys(
  session: Session,
  schema: string,
  table: string,
): Promise<Omit<TableSchema, 'columns'>> {
  return readKeys(
    session.rows(`
      select k.conname, a.attname,
        case when fn.nspname = n.nspname then f.relname::text
          else fn.nspname::text || '.' || f.relname::text end as target,
        fa.attname as referenced
      from pg_catalog.pg_constraint k
      join pg_catalog.pg_class c on c.oid = k.conrelid
      join pg_catalog.pg_namespace n on n.oid = c.relnamespace
      cross join generate_series(1, 32) as places (place)
      join pg_catalog.pg_attribute a on a.attrelid = c.oid and a.attnum = k.conkey[place]
      left join pg_catalog.pg_class f on f.oid = k.confrelid
      left join pg_catalog.pg_namespace fn on fn.oid = f.relnamespace
      left join pg_catalog.pg_attribute fa on fa.attrelid = f.oid and fa.attnum = k.confkey[place]
      where k.contype in ('p', 'f')
        and n.nspname = ${escapeLiteral(schema)} and c.relname = ${escapeLiteral(table)}
      order by k.conname, place`),
  );
}

/** A partition is left out, since its rows are those of the partitioned table. */
async function listTables(session: Session, schema: string): Promise<Table[]> {
  const rows = await session.rows(`
    select c.relname, c.oid, c.relkind, c.reltuples::bigint,
      c.relpages::bigint * current_setting('block_size')::bigint as bytes,
      obj_description(c.oid, 'pg_class')
    from pg_catalog.pg_class c join pg_catalog.pg_namespace n on n.oid = c.relnamespace
    where n.nspname = ${escapeLiteral(schema)}
      and c.relkind in ('r', 'p', 'f', 'v', 'm') and not c.relispartition`);
  return rows.map(([name = '', oid = '', kind, estimate, bytes, description = '']) => ({
    name,
    oid,
    description,
    sql: fullName(schema, name),
    isView: kind === 'v' || kind === 'm',
    hasPages: kind === 'r' || kind === 'm',
    // Both are unknown until the table has been analysed.
    estimatedRows: Number(estimate) > 0 ? Number(estimate) : undefined,
    bytes: Number(bytes) > 0 ? Number(bytes) : undefined,
  }));
}

async function listColumns(session: Session, oid: string): Promise<SourceColumn[]> {
  const rows = await session.rows(`
    select a.attname, format_type(a.atttypid, a.atttypmod), col_description(a.attrelid, a.attnum),
      p.proname
    from pg_catalog.pg_attribute a
    join pg_catalog.pg_type t on t.oid = a.atttypid
    join pg_catalog.pg_proc p on p.oid = t.typoutput
    where a.attrelid = ${oid} and a.attnum > 0 and not a.attisdropped
    order by a.attnum`);
  return rows.map(([name = '', type, description, output = '']) => ({
    name,
    type,
    description,
    isBinary: BINARY_OUTPUTS.includes(output),
  }));
}
