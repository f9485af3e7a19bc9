import type { DisclosurePolicy } from '../../spec/disclosure/policy.ts';
import { withoutExtension } from '../../spec/profile/table-name.ts';
import { findEncoding, readText } from '../delimited/file-text.ts';
import type { RowBatch, TableSchema } from '../engine.ts';
import { distinctNames } from '../files/distinct-names.ts';
import type { FileOptions, FileReader, FileTable } from '../files/file-reader.ts';
import type { DataFile } from '../files/list-files.ts';
import { Spool, SpoolFile } from '../files/spool.ts';
import { flatten } from './flatten.ts';
import { KeyHolders } from './key-holders.ts';
import { JsonParser, type JsonVisitor } from './parse.ts';
import { type JsonTable, planTables } from './plan-tables.ts';
import { survey } from './survey.ts';

export function createReader({ encoding, policy }: FileOptions): FileReader {
  const spoolFile = new SpoolFile();
  return {
    kind: 'JSON',
    remedy: 'Copy or export it again.',
    open: async (file) =>
      openJson(file, encoding ?? (await findEncoding(file, 'whole')), policy, spoolFile),
    close: () => spoolFile.remove(),
  };
}

async function openJson(
  file: DataFile,
  encoding: string,
  policy: DisclosurePolicy,
  spoolFile: SpoolFile,
): Promise<FileTable[]> {
  async function visit(visitor: JsonVisitor): Promise<void> {
    const parser = new JsonParser(file.name, visitor);
    for await (const piece of readText(file, encoding)) parser.write(piece);
    parser.end();
  }

  const surveyor = survey();
  await visit(surveyor);
  const records = surveyor.finish();
  const asWritten = planTables(records);

  const spools = asWritten.map(() => new Spool(spoolFile));
  const spoolOf = new Map(asWritten.map((table, at) => [table, spools[at]]));
  const holders = new KeyHolders(asWritten, file.name, policy);
  await visit(
    flatten(asWritten[0], (row) => {
      spoolOf.get(row.table)?.add(row.cells);
      holders.add(row);
    }),
  );
  for (const spool of spools) spool.flush();
  const tables = planTables(records, holders.rareKeys(asWritten[0]));

  function notesOn(table: JsonTable): string[] {
    const namesIn = (it?: JsonTable): string => JSON.stringify([it?.path, it?.columns]);
    if (namesIn(table) === namesIn(asWritten[tables.indexOf(table)])) return [];
    return [
      `Keys that fewer than ${policy.minCellCount} people have are numbered, as they may be data. ` +
        `If the file has no personal data, add ${withoutExtension(file.name)}.* to PUBLIC_TABLES.`,
    ];
  }

  const listed = tables.filter((table) => table.columns.length > 0 || tables.length === 1);
  const paths = distinctNames(listed.map(({ path }) => path.join('.') || '.'));
  const nameOf = (table: JsonTable): string =>
    table === tables[0] || listed.length === 1 ? '' : (paths[listed.indexOf(table)] ?? '');

  return listed.map((table) => {
    const columns = namesOf(table).map((name, at) => ({ name, at }));
    return {
      name: nameOf(table),
      describe: async () => ({ ...describe(table, nameOf), notes: notesOn(table) }),
      estimatedRows: table.rows,
      countRows: async () => table.rows,
      async *readRows(request): AsyncGenerator<RowBatch> {
        yield* spools[tables.indexOf(table)]?.read(columns, request) ?? [];
      },
    };
  });
}

function namesOf({ columns }: JsonTable): string[] {
  return distinctNames(columns);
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
