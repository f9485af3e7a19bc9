import { quoteIdentifier } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { writeCsv } from '../../engines/duckdb/write-csv.ts';
import { createTables } from '../../generator/plan/publishing/plan-publishing.ts';
import { keptRecord } from '../../generator/plan/records.ts';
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

const KEY_MAP = keyOf(keptRecord('key_map'));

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
  const direct = directTables(writing);
  const isDirect = (key: string): boolean => direct.has(key);
  const touched = await changeCopies(writing, isDirect, session, journal);

  const isKept = ({ area, name }: TableName): boolean =>
    namesOf(area === 'target' ? keptTables(writing) : writing.records).includes(name);
  const copies = tablesAndRecords(writing).filter(
    ({ table }) => !isDirect(keyOf(table)) && (touched.has(keyOf(table)) || !isKept(table)),
  );
  const files: StagedFile[] = [
    ...direct.values(),
    ...copies.map(({ table }) => ({
      table,
      query: `from ${tableSql(table)}${isKept(table) ? orderOf(table, writing) : ''}`,
    })),
    ...writing.views.map(({ table, query }) => ({ table, query: querySql(query) })),
  ];
  await sideBySide(connections, files, ({ table, query, insert }, db) => {
    const write = (): Promise<number> => writeCsv(db, query, stagedPathOf(table, swap));
    return insert ? journal.counted(insert, write) : write();
  });
  return copies.filter(({ table }) => isKept(table) || keyOf(table) === KEY_MAP);
}

/** By `keyOf`, those that go from their query to their file, since nothing else reads them. */
function directTables({ made, changes, views }: Writing): Map<string, StagedFile> {
  const read = new Set([...changes, ...views].flatMap(tablesReadBy).map(keyOf));
  const direct = new Map<string, StagedFile>();
  for (const { name, upkeep, rows } of made) {
    const table = targetTable(name);
    if (upkeep || read.has(keyOf(table))) continue;
    const insert: Statement = { kind: 'insert', table, query: rows };
    direct.set(keyOf(table), { table, query: querySql(rows), insert });
  }
  return direct;
}

/** Returns the `keyOf` each table and record that now differs from the folder's. */
async function changeCopies(
  { made, reshape, changes }: Writing,
  isDirect: (key: string) => boolean,
  session: Session,
  journal: Journal,
): Promise<Set<string>> {
  const isOfCopy = (statement: Statement): boolean => !isDirect(writtenBy(statement));
  const making = [...createTables(made), ...reshape].filter(isOfCopy);
  await session.run(making);
  const touched = new Set(making.map(writtenBy));
  for (const statement of changes.filter(isOfCopy)) {
    const rows = await journal.counted(statement, () => session.change(statement));
    if (rows > 0) touched.add(writtenBy(statement));
  }
  return touched;
}

function tablesAndRecords(writing: Writing): SentTable[] {
  const all = definitionsOf(writing);
  for (const record of writing.records) {
    const table = recordTable(record);
    all.set(keyOf(table), { table, columns: record.columns });
  }
  return [...all.values()];
}

/** So that the same rows give the same bytes, in whichever runs they came. */
function orderOf(table: TableName, { keys }: Writing): string {
  const key = keys.find((each) => each.kind === 'primary-key' && writtenBy(each) === keyOf(table));
  const names = key?.kind === 'primary-key' ? namesOf(key.columns).map(quoteIdentifier) : ['all'];
  return ` order by ${names.join(', ')}`;
}
