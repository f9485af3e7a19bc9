import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { type Rows, writeCsv } from '../../engines/duckdb/write-csv.ts';
import { createTables } from '../../generator/plan/publishing/plan-publishing.ts';
import { keptRecord } from '../../generator/plan/records.ts';
import type { Scalar, SentTable, Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { allOf } from '../../generator/plan/tree/queries.ts';
import { column } from '../../generator/plan/tree/scalars.ts';
import { targetTable } from '../../generator/plan/tree/tables.ts';
import { tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { keptTables, keyOf, recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import type { Writing } from '../../generator/plan/upkeep/writing.ts';
import { namesOf } from '../../spec/names/named.ts';
import type { Journal } from '../audit/journal.ts';
import { rowsOf } from '../duckdb-session.ts';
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
  readonly hasKeyMap: boolean;
}

interface StagedFile {
  readonly table: TableName;
  readonly rows: Rows;
  /** The insert that it stands for. */
  readonly insert?: Statement;
}

/**
 * Changes the copies of the kept tables, and stages a file for each table and record that differs
 * from the folder's. Returns those of them that a later run goes on from.
 */
export async function stageFiles(
  writing: Writing,
  { session, connections, swap, hasKeyMap }: Place,
  journal: Journal,
): Promise<SentTable[]> {
  const direct = directTables(writing);
  const isDirect = (key: string): boolean => direct.has(key);
  const touched = await changeCopies(writing, isDirect, session, journal);

  const isKept = ({ area, name }: TableName): boolean =>
    namesOf(area === 'target' ? keptTables(writing) : writing.records).includes(name);
  // Beside kept tables, the key map is written for the sake of its checksum.
  const canStay = (table: TableName): boolean =>
    keyOf(table) === KEY_MAP ? hasKeyMap && writing.records.length === 0 : isKept(table);
  const copies = tablesAndRecords(writing).filter(
    ({ table }) => !isDirect(keyOf(table)) && (touched.has(keyOf(table)) || !canStay(table)),
  );
  const files: StagedFile[] = [
    ...direct.values(),
    // In the order of the columns that their checksums record, which a copy that gained one lacks.
    ...copies.map((copy) => ({
      table: copy.table,
      rows: rowsOf({ ...allOf(copy), orderBy: isKept(copy.table) ? orderOf(copy, writing) : [] }),
    })),
    ...writing.views.map(({ table, query }) => ({ table, rows: rowsOf(query) })),
  ];
  await sideBySide(connections, files, ({ table, rows, insert }, db) => {
    const write = (): Promise<number> => writeCsv(db, rows, stagedPathOf(table, swap));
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
    direct.set(keyOf(table), { table, rows: rowsOf(rows), insert });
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
function orderOf({ table, columns }: SentTable, { keys }: Writing): Scalar[] {
  const key = keys.find((each) => each.kind === 'primary-key' && writtenBy(each) === keyOf(table));
  return (key?.kind === 'primary-key' ? key.columns : columns).map(({ name }) => column(name));
}
