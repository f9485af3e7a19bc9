import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { prepareInput } from '../prepare-input.ts';
import { copyingSpec, NOTE, rowsSql, type TypedTable } from './typed-tables.ts';

/** The paths of a load that copies typed tables. */
export interface CopyingLoad {
  readonly source: string;
  readonly spec: string;
  /** The same load as plain SQL, for `baselines/load.js`. */
  readonly script: string;
}

interface FileKind {
  readonly ending: string;
  /** SQL that writes a query's rows to a file, and the relation that reads them with their types. */
  write(rows: string, file: string, table: TypedTable): string;
  read(file: string, table: TypedTable): string;
}

const copyTo: FileKind['write'] = (rows, file) => `copy (${rows}) to ${file}`;

function typesOf({ columns }: TypedTable): string {
  const types = columns.map(({ name, type }) => `${name}: '${type.replace('float', 'double')}'`);
  return `columns = {id: 'varchar', ${types.join(', ')}}`;
}

const CSV: FileKind = {
  ending: '.csv',
  write: copyTo,
  read(file, table): string {
    // DuckDB's parallel reader fails on notes that end in a line break.
    const options = `header = true, auto_detect = false, parallel = ${!table.columns.includes(NOTE)}`;
    return `read_csv(${file}, ${options}, ${typesOf(table)})`;
  },
};

export const OTHER_FILES: Readonly<Record<string, FileKind>> = {
  gzip: { ...CSV, ending: '.csv.gz' },
  Parquet: { ending: '.parquet', write: copyTo, read: (file) => `read_parquet(${file})` },
  NDJSON: {
    ending: '.ndjson',
    write: (rows, file) => `copy (${rows}) to ${file} (format json)`,
    read: (file, table) => `read_ndjson(${file}, ${typesOf(table)})`,
  },
  DuckDB: {
    ending: '.duckdb',
    write: (rows, file, { name }) =>
      `attach ${file} as file; create table file.${name} as ${rows}; detach file`,
    read: (file) => `read_duckdb(${file})`,
  },
};

export function sourceFile(name: string): string {
  return `getvariable('source') || '/${name}'`;
}

export function writeNumbered(relation: string, name: string): string {
  return `copy (select row_number() over (order by id) as row_id, * exclude (id) from ${relation})
    to (getvariable('output') || '/${name}.csv');`;
}

export async function prepareCopyingLoad(
  folder: string,
  tables: readonly TypedTable[],
  kind = CSV,
  byHand = (table: TypedTable): string =>
    writeNumbered(kind.read(sourceFile(table.name + kind.ending), table), table.name),
): Promise<CopyingLoad> {
  await prepareInput(folder, (unfinished) =>
    withDuckDb(async (db) => {
      mkdirSync(join(unfinished, 'source'));
      for (const table of tables) {
        const file = quoteLiteral(join(unfinished, 'source', table.name + kind.ending));
        await db.run(kind.write(rowsSql(table), file, table));
      }
    }),
  );
  const [spec, script] = [join(folder, 'spec.yaml'), join(folder, 'by-hand.sql')];
  writeFileSync(spec, copyingSpec(tables));
  writeFileSync(script, tables.map(byHand).join('\n'));
  return { source: join(folder, 'source'), spec, script };
}
