import { randomUUID } from 'node:crypto';
import { findEncoding, readText } from '../delimited/file-text.ts';
import { distinctNames } from '../delimited/header.ts';
import type { DelimitedFile } from '../delimited/list-files.ts';
import { createPrivateFolder, type PrivateFolder } from '../duckdb/private-folder.ts';
import type { RowBatch, TableSchema } from '../engine.ts';
import type { FileOptions, FileReader, FileTable } from '../files/file-reader.ts';
import { pickFromRows } from '../files/pick-rows.ts';
import { flatten } from './flatten.ts';
import { JsonParser, type JsonVisitor } from './parse.ts';
import { type JsonTable, planTables } from './plan-tables.ts';
import { Spool } from './spool.ts';
import { survey } from './survey.ts';

const PIECES_PER_FLUSH = 4;

export function createReader({ encoding }: FileOptions): FileReader {
  let folder: PrivateFolder | undefined;
  const folderPath = (): string => {
    folder ??= createPrivateFolder();
    return folder.path;
  };
  return {
    kind: 'JSON',
    remedy: 'Copy or export it again.',
    open: async (file) =>
      openJson(file, encoding ?? (await findEncoding(file, 'whole')), folderPath),
    close: async () => folder?.remove(),
  };
}

async function openJson(
  file: DelimitedFile,
  encoding: string,
  folder: () => string,
): Promise<FileTable[]> {
  async function visit(visitor: JsonVisitor, pause?: () => Promise<unknown>): Promise<void> {
    const parser = new JsonParser(file.name, visitor);
    let pieces = 0;
    for await (const piece of readText(file, encoding)) {
      parser.write(piece);
      if (++pieces % PIECES_PER_FLUSH === 0) await pause?.();
    }
    parser.end();
    await pause?.();
  }

  const surveyor = survey(file.name);
  await visit(surveyor);
  const tables = planTables(surveyor.finish(), file.name);

  async function spoolAll(): Promise<Map<JsonTable, Spool>> {
    const spools = new Map(tables.map((table) => [table, new Spool(folder(), randomUUID())]));
    await visit(
      flatten(tables[0], (table, cells) => spools.get(table)?.add(cells)),
      () => Promise.all([...spools.values()].map((spool) => spool.flush())),
    );
    return spools;
  }
  let spooling: ReturnType<typeof spoolAll> | undefined;
  async function spoolOf(table: JsonTable): Promise<Spool | undefined> {
    spooling ??= spoolAll();
    return (await spooling).get(table);
  }

  const listed = tables.filter((table) => table.columns.length > 0 || tables.length === 1);
  const paths = distinctNames(
    listed.map(({ path }) => path.join('.') || '.'),
    listed.length,
  );
  const nameOf = (table: JsonTable): string =>
    table === tables[0] || listed.length === 1 ? '' : (paths[listed.indexOf(table)] ?? '');

  return listed.map((table) => {
    const columns = namesOf(table).map((name, at) => ({ name, at }));
    return {
      name: nameOf(table),
      describe: async () => describe(table, nameOf),
      estimatedRows: table.rows,
      countRows: async () => table.rows,
      async *readRows(request): AsyncGenerator<RowBatch> {
        yield* pickFromRows((await spoolOf(table))?.batches() ?? [], columns, request);
      },
    };
  });
}

function namesOf({ columns }: JsonTable): string[] {
  return distinctNames(columns, columns.length);
}

function describe(table: JsonTable, nameOf: (table: JsonTable) => string): TableSchema {
  const { parent, rowAt, parentAt, keyAt } = table;
  const names = namesOf(table);
  const descriptions = new Map([
    [rowAt, 'Added by the scan: the number of the row, for the tables within it.'],
    [parentAt, 'Added by the scan: the number of the row that holds this one.'],
    [keyAt, 'The keys of an object, which read as data and not as field names.'],
  ]);
  const keyOf = (of: JsonTable, at?: number): string[] => namesOf(of).filter((_, it) => it === at);
  return {
    columns: names.map((name, at) => ({ name, description: descriptions.get(at) })),
    primaryKey: rowAt === undefined ? undefined : keyOf(table, rowAt),
    foreignKeys: parent && [
      {
        columns: keyOf(table, parentAt),
        table: nameOf(parent),
        referenced: keyOf(parent, parent.rowAt),
      },
    ],
  };
}
