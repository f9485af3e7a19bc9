import { dirname } from 'node:path';
import type { Engine, SourceColumn } from '../../engines/engine.ts';
import { listFiles } from '../../engines/files/list-files.ts';
import { openEngine } from '../../engines/open-engine.ts';
import { tableFailure } from '../../engines/table-failure.ts';
import { hasEnding } from '../../spec/names/has-ending.ts';
import { withoutPassword } from '../../spec/scan/location.ts';
import { isServer, type Source } from '../../spec/scan/source-types.ts';
import type { TextRead, TextSource, TextTable } from './text-source.ts';
import { withSpool } from './with-spool.ts';

/** A database, or files of any format other than delimited text. */
export async function engineSource(source: Source): Promise<TextSource> {
  const engine = await openEngine(source);
  const tables = await engine.listTables().catch(async (error) => {
    await engine.close();
    throw error;
  });
  const server = isServer(source.type) ? source : undefined;
  const files = server ? [] : filesOf(source);
  let revealed: Promise<TextSource> | undefined;
  const reveal = (): Promise<TextSource> => {
    revealed ??= engineSource({ ...source, values: { ...source.values, MIN_CELL_COUNT: '1' } });
    return revealed;
  };
  return {
    shown: source.path || withoutPassword(source.values.SERVER_LOCATION ?? '') || source.type.name,
    tables: tables.map(({ name }) => name),
    paths: server ? [] : [source.path, ...files],
    folders: [...new Set(files.map(dirname))],
    server,
    open: (name) => openTable(engine, name).catch(failed(name)),
    revealed: server ? undefined : reveal,
    async close(): Promise<void> {
      await Promise.allSettled([engine.close(), revealed?.then((other) => other.close())]);
    },
  };
}

function filesOf({ path, type }: Source): string[] {
  return listFiles(path, (name) => hasEnding(name, type.extensions ?? [])).map((file) => file.path);
}

async function openTable(engine: Engine, name: string): Promise<TextTable> {
  const { columns, notes = [] } = await engine.describe(name);
  const columnOf = (at: number): SourceColumn => columns[at] ?? { name: '' };
  return {
    name,
    fields: columns.map((column) => column.name),
    columns,
    notes,
    countBelow: async (since) => engine.countBelow?.(name, since).catch(failed(name)),
    async read(db, wanted, use): Promise<TextRead> {
      // Rows without a column could not be counted.
      const fields = wanted.fields.length > 0 ? wanted.fields : [0];
      const request = { columns: fields.map(columnOf), limit: wanted.limit, since: wanted.since };
      const reading =
        engine.withRelation?.(db, name, use, wanted.since) ??
        withSpool(db, { name, fields }, engine.readRows(name, request), use);
      await reading.catch(failed(name));
      return { notes };
    },
  };
}

function failed(table: string): (error: unknown) => never {
  return (error) => {
    throw tableFailure(error, table);
  };
}
