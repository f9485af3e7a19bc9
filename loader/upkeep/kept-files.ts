import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import { keptRecord } from '../../generator/plan/records.ts';
import type { SentTable, TableName } from '../../generator/plan/tree/nodes.ts';
import type { Earlier } from '../../generator/plan/upkeep/earlier.ts';
import { recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import { SHAPES } from '../../generator/plan/upkeep/shapes.ts';
import { namesOf } from '../../spec/names/named.ts';
import { damaged, pathOf, stagedPathOf } from '../folder/folder-files.ts';
import { type FolderSwap, RECORDS_FOLDER } from '../folder/folder-swap.ts';
import type { Session } from '../session.ts';
import { CHECKSUMS_FILE, checksumOf, flush, readChecksums, writeChecksums } from './checksums.ts';
import { definitionsOf } from './earlier-reads.ts';
import { readExactCsv } from './exact-csv.ts';
import type { HeldTarget } from './held-target.ts';
import { AFRESH } from './read-earlier.ts';

/** The files of a folder that a run goes on from. Any byte that has changed in one stops the run. */
interface KeptFiles extends HeldTarget {
  bring(plan: Plan, earlier: Earlier): Promise<void>;
  /** Stages the checksums, with those of these staged files. */
  seal(staged: readonly SentTable[], swap: FolderSwap): Promise<void>;
}

export async function keptFiles(db: DuckDb, session: Session, folder: string): Promise<KeptFiles> {
  const checksums = readChecksums(join(folder, RECORDS_FOLDER, CHECKSUMS_FILE));
  const exists = (table: TableName): boolean => existsSync(join(folder, pathOf(table)));

  async function verify(table: TableName, remedy: string): Promise<string> {
    const path = join(folder, pathOf(table));
    if (exists(table) && checksums.get(pathOf(table))?.sha256 === (await checksumOf(path)))
      return path;
    throw damaged(path, `Saving it from a spreadsheet is enough to change it. ${remedy}`);
  }

  async function read({ table, columns }: SentTable, remedy: string): Promise<void> {
    const path = await verify(table, remedy);
    const names = checksums.get(pathOf(table))?.columns ?? [];
    const held = names.flatMap((name) => columns.filter((column) => column.name === name));
    await session.run([{ kind: 'create-table', table, columns: held, ifExists: 'replace' }]);
    await readExactCsv(db, { path, hasHeader: true }, { table, columns: held });
  }

  const shapes = { table: recordTable(SHAPES), columns: SHAPES.columns };
  if (exists(shapes.table)) await read(shapes, `Restore it, or else remove it and, ${AFRESH}`);
  return {
    rows: session.rows,
    fieldsOf: async (table) =>
      exists(table) ? (checksums.get(pathOf(table))?.columns ?? []) : undefined,
    // A file that has lost rows is found out by its checksum.
    hasRows: async () => true,
    async bring(plan, { continued, records }): Promise<void> {
      const remedy = `Restore it, or ${AFRESH}`;
      if (continued.size > 0) await verify(keptRecord('key_map'), remedy);
      for (const each of definitionsOf(plan).values()) {
        const { area, name } = each.table;
        if ((area === 'target' ? continued : records).has(name)) await read(each, remedy);
      }
    },
    async seal(staged, swap): Promise<void> {
      for (const { table, columns } of staged) {
        const path = stagedPathOf(table, swap);
        await flush(path);
        checksums.set(pathOf(table), { sha256: await checksumOf(path), columns: namesOf(columns) });
      }
      await writeChecksums(join(swap.records, CHECKSUMS_FILE), checksums);
    },
  };
}
