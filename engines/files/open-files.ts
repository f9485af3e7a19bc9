import { statSync } from 'node:fs';
import { once } from 'es-toolkit/function';
import { Failure } from '../../spec/failure.ts';
import { LimitFailure, requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { hasEnding } from '../../spec/names/has-ending.ts';
import { withoutExtension } from '../../spec/profile/table-name.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';
import type { Source } from '../../spec/scan/source-types.ts';
import { yesOrNo } from '../../spec/scan/yes-or-no.ts';
import { isSystemError, noRoomFailure } from '../disk/write-failure.ts';
import type { Engine, RowBatch, TableSchema } from '../engine.ts';
import { withDistinctNames } from './distinct-names.ts';
import type { FileFormat, FileReader, FileTable } from './file-reader.ts';
import { type DataFile, listFiles } from './list-files.ts';

interface Listed {
  readonly file: DataFile;
  readonly table: FileTable;
  readonly isOnlyTable: boolean;
  /** The names under which its file's tables are listed, by their own. */
  readonly namesInFile: ReadonlyMap<string, string>;
}

/** One file, or the folder's files of the source's type. A file that is unreadable fails alone. */
export async function openFiles(
  { type, path, values }: Source,
  format: FileFormat,
): Promise<Engine> {
  const reader = format.createReader({
    encoding: values.ENCODING?.trim() || undefined,
    hasHeader: yesOrNo(values.HAS_HEADER?.trim() ?? ''),
    policy: parseScanSettings(values).policy,
  });
  const endings = type.extensions ?? [];
  const isWanted = (name: string): boolean =>
    hasEnding(name, endings) && !reader.ignored?.test(name);
  const files = listFiles(path, isWanted);
  if (files.length === 0) {
    throw new Failure(`${path} has no ${endings.join(' or ')} files. Check the folder.`);
  }

  const list = once(() => listTables(files, reader, statSync(path).isDirectory()));
  async function find(name: string): Promise<Listed> {
    const listed = (await list()).get(name);
    if (!listed) throw new Failure(`${path} has no table ${name}. Check TABLES_TO_SCAN.`);
    return listed;
  }
  async function using<Result>(
    name: string,
    work: (listed: Listed) => Promise<Result>,
  ): Promise<Result> {
    const listed = await find(name);
    return work(listed).catch((error) => {
      throw explain(error, listed.file, reader);
    });
  }

  // What fails in `use` is no sign that the file is damaged.
  const withRelation: Engine['withRelation'] = async (db, name, use, since) => {
    const relation = await using(name, async ({ table }) => table.relation?.(db, since));
    return use(relation?.sql ?? '').finally(relation?.release);
  };

  return {
    listTables: async () =>
      [...(await list())].map(([name, { file, table, isOnlyTable }]) => ({
        name,
        isView: table.isView,
        estimatedRows: table.estimatedRows,
        bytes: isOnlyTable ? file.bytes : undefined,
      })),
    describe: (name) => using(name, describe),
    countRows: (name) => using(name, ({ table }) => table.countRows()),
    countBelow: (name, since) => using(name, async ({ table }) => table.countBelow?.(since)),
    async *readRows(name, request): AsyncGenerator<RowBatch> {
      const { file, table } = await find(name);
      try {
        yield* table.readRows(request);
      } catch (error) {
        throw explain(error, file, reader);
      }
    },
    withRelation: reader.hasRelations ? withRelation : undefined,
    close: async () => reader.close?.(),
  };
}

async function listTables(
  files: readonly DataFile[],
  reader: FileReader,
  isFolder: boolean,
): Promise<Map<string, Listed>> {
  const found = [];
  for (const file of files) {
    const tables = await reader.open(file).catch((error) => [failingTable(error)]);
    const isQualified = isFolder || tables.some(({ name }) => name === '');
    const prefix = isQualified ? `${withoutExtension(file.name)}.` : '';
    const namesInFile = new Map<string, string>();
    for (const table of tables) {
      const name = table.name ? `${prefix}${table.name}` : file.name;
      found.push({ file, table, name, namesInFile, isOnlyTable: tables.length === 1 });
    }
  }
  const listed = withDistinctNames(found);
  for (const { table, name, namesInFile } of listed) namesInFile.set(table.name, name);
  return new Map(listed.map((each) => [each.name, each]));
}

function failingTable(error: unknown): FileTable {
  const fail = (): never => {
    throw error;
  };
  return { name: '', describe: async () => fail(), countRows: async () => fail(), readRows: fail };
}

async function describe({ table, namesInFile }: Listed): Promise<TableSchema> {
  const schema = await table.describe();
  requireWithin(LIMITS.fields, schema.columns.length);
  const foreignKeys = schema.foreignKeys?.flatMap((key) => {
    const parent = namesInFile.get(key.table);
    return parent ? { ...key, table: parent } : [];
  });
  return { ...schema, foreignKeys };
}

function explain(cause: unknown, file: DataFile, { kind, remedy }: FileReader): Failure {
  if (cause instanceof LimitFailure) return cause.in(file.name);
  if (cause instanceof Failure) return cause;
  return (
    noRoomFailure(cause) ??
    new Failure(
      isSystemError(cause)
        ? `${file.name} cannot be read (${cause.code}). Check that you may read it.`
        : `${file.name} is not ${kind}, or it is damaged. ${remedy}`,
      { cause },
    )
  );
}
