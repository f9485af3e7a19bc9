import { quoteIdentifier } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { writeCsv } from '../../engines/duckdb/write-csv.ts';
import { createTables } from '../../generator/plan/publishing/plan-publishing.ts';
import type { SentTable, Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { targetTable } from '../../generator/plan/tree/tables.ts';
import { tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { keptTables, keyOf, recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import type { Writing } from '../../generator/plan/upkeep/writing.ts';
import { namesOf } from '../../spec/names/named.ts';
import type { Journal } from '../audit/journal.ts';
import { querySql, tableSql } from '../duckdb-session.ts';
import type { Session } from '../session.ts';
import { writtenBy } from '../table-uses.ts';
import { definitionsOf } from '../upkeep/earlier-reads.ts';
import { stagedPathOf } from './folder-files.ts';
import type { FolderSwap } from './folder-swap.ts';

interface Place {
  readonly session: Session;
  readonly connections: readonly DuckDb[];
  readonly swap: FolderSwap;
}

interface StagedFile {
  readonly table: TableName;
  readonly query: string;
  /** The insert that it stands for. */
  readonly insert?: Statement;
}

/**
 * Changes the copies of the kept tables, and stages a file for each table and record that differs
 * from the folder's. Returns those of them that a later run goes on from.
 */
export async function stageFiles(
  writing: Writing,
  { session, connections, swap }: Place,
  journal: Journal,
): Promise<SentTable[]> {
  const { tables, made, records, reshape, changes, views } = writing;
  const read = new Set([...changes, ...views].flatMap(tablesReadBy).map(keyOf));
  // These go from their query to their file.
  const direct = made.filter(({ name, upkeep }) => !upkeep && !read.has(keyOf(targetTable(name))));
  const copied = made.filter((table) => !direct.includes(table));
  await session.run([...createTables(copied), ...reshape]);

  const touched = new Set([...createTables(copied), ...reshape].map(writtenBy));
  const files: StagedFile[] = [];
  for (const statement of changes) {
    const own = direct.find(({ name }) => keyOf(targetTable(name)) === writtenBy(statement));
    if (own && statement.kind === 'insert') {
      files.push({ table: statement.table, query: querySql(own.rows), insert: statement });
    } else if (!own && (await journal.counted(statement, () => session.change(statement))) > 0) {
      touched.add(writtenBy(statement));
    }
  }

  const all = definitionsOf({ tables: tables.filter((table) => !direct.includes(table)) });
  for (const each of records)
    all.set(keyOf(recordTable(each)), { ...each, table: recordTable(each) });
  const isKept = ({ area, name }: TableName): boolean =>
    namesOf(area === 'target' ? keptTables(writing) : records).includes(name);
  const written = [...all.values()].filter(
    ({ table }) => touched.has(keyOf(table)) || !isKept(table),
  );
  for (const { table } of written) {
    files.push({
      table,
      query: `from ${tableSql(table)}${isKept(table) ? orderOf(table, writing) : ''}`,
    });
  }
  files.push(...views.map(({ table, query }) => ({ table, query: querySql(query) })));
  await sideBySide(connections, files, ({ table, query, insert }, db) => {
    const write = (): Promise<number> => writeCsv(db, query, stagedPathOf(table, swap));
    return insert ? journal.counted(insert, write) : write();
  });
  return written.filter(
    ({ table }) => isKept(table) || (table.area === 'records' && table.name === 'key_map'),
  );
}

/** So that the same rows give the same bytes, in whichever runs they came. */
function orderOf(table: TableName, { keys }: Writing): string {
  const key = keys.find((each) => each.kind === 'primary-key' && writtenBy(each) === keyOf(table));
  const names = key?.kind === 'primary-key' ? namesOf(key.columns).map(quoteIdentifier) : ['all'];
  return ` order by ${names.join(', ')}`;
}
