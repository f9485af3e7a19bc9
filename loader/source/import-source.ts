import { randomUUID } from 'node:crypto';
import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import { quoteIdentifier } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { keeperFor } from '../../engines/duckdb/kept-rows.ts';
import { column, literal } from '../../generator/plan/tree/scalars.ts';
import { conditionSql, tableSql } from '../duckdb-session.ts';
import type { MatchedSource } from './match-sources.ts';
import type { TextRead, TextTable, Wanted } from './text-source.ts';
import { areKnown, filterInSource, type Watermark } from './watermark.ts';

const IS_BELOW = '_warren_is_below';

/**
 * Creates the source's table in DuckDB: text, null for empty, and in the source's order. Rows below
 * the watermark are left out, if they are those of the last run.
 */
export async function importSource(
  db: DuckDb,
  matched: MatchedSource,
  watermark?: Watermark,
): Promise<TextRead> {
  const { source, table, columns } = matched;
  const create = `create or replace table ${tableSql(source.table)} as select ${columnList(columns)}`;
  if (!table) {
    await db.run(`${create} where false`);
    return { notes: [] };
  }
  const fields = fieldsOf(matched);
  const keeper = keeperFor(((table.bytes ?? 0) * fields.length) / table.fields.length);
  // With a watermark, rows are deleted from the table, or it is read a second time.
  if (keeper.isFile && !source.watermark) {
    const file = `rows_${randomUUID().replaceAll('-', '')}`;
    const read = await table.read(db, { fields }, (relation) =>
      keeper.keep(db, file, `select ${fields.map(columnAt).join(', ')} from ${relation}`),
    );
    await db.run(`create view ${tableSql(source.table)} as
      select ${columnList(columns)}, rowid from memory.main.${file}`);
    return { ...read, isInFile: true };
  }
  const read = (part?: Pick<Wanted, 'since' | 'fromVersion'>): Promise<TextRead> =>
    table.read(db, { fields, ...part }, (relation) => db.run(`${create} from ${relation}`));
  if (!watermark?.from) return read();
  if (table.versionPath) {
    const isSame = table.versionPath === source.watermark?.jsonPath;
    return read(isSame ? { fromVersion: Number(watermark.from) } : {});
  }

  const filter = await filterInSource(matched, watermark);
  if (filter) {
    const { since, skipped } = filter;
    return areKnown(skipped, watermark) ? { ...(await read({ since })), skipped } : read();
  }
  const newer = await importNewer(db, matched, table, watermark.from);
  return newer.skipped === 0 || areKnown(newer.skipped, watermark) ? newer : read();
}

/** A row below the watermark is stored empty and then deleted, so the others keep their numbers. */
async function importNewer(
  db: DuckDb,
  matched: MatchedSource,
  table: TextTable,
  from: string,
): Promise<TextRead & { skipped: number }> {
  const { source, columns } = matched;
  const isBelow = source.watermark?.isBelow(from, (field) => {
    const at = columns.get(source.columns.get(field) ?? '');
    return at === undefined ? literal(null, { kind: 'text' }) : column(columnAt(at));
  });
  const values = [...columns.keys()]
    .map(quoteIdentifier)
    .map((name) => `case when ${IS_BELOW} is not true then ${name} end as ${name}`);
  const own = tableSql(source.table);
  const read = await table.read(db, { fields: fieldsOf(matched) }, (relation) =>
    db.run(`
      create or replace table ${own} as select ${values.join(', ')}, ${IS_BELOW} from (
        select ${columnList(columns)}, ${isBelow ? conditionSql(isBelow) : 'false'} as ${IS_BELOW}
        from ${relation}
      )`),
  );
  return { ...read, skipped: await db.run(`delete from ${own} where ${IS_BELOW}`) };
}

function fieldsOf({ columns }: MatchedSource): number[] {
  return [...new Set(columns.values())].filter((at) => at !== undefined);
}

/** Each column from the field at its index, or empty. */
export function columnList(columns: Iterable<readonly [string, number | undefined]>): string {
  const list = [...columns].map(([name, at]) => {
    const value = at === undefined ? 'cast(null as varchar)' : columnAt(at);
    return `${value} as ${quoteIdentifier(name)}`;
  });
  return list.join(', ') || '1';
}
