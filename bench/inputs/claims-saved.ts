import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import ExcelJS from 'exceljs';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { writeClaims } from './claims.ts';

/** Writes a file of claims into the folder, given the path of the same claims as plain CSV. */
type Save = (csv: string, folder: string) => unknown;

/** The claims table as people and programs save it. */
export const SAVE_CLAIMS = {
  semicolons: copyTo('claims.csv', `(delimiter ';')`),
  parquet: copyTo('claims.parquet'),
  json: copyTo('claims.jsonl', '(format json)'),
  duckdb: (csv, folder) =>
    run(`attach ${quoteLiteral(join(folder, 'claims.duckdb'))} as saved;
      create table saved.claims as ${selectFrom(csv)}`),
  gzip: (csv, folder) => writeFileSync(join(folder, 'claims.csv.gz'), gzipSync(readFileSync(csv))),
  windows1252: edited('latin1', (text) =>
    text.replaceAll('oedema', 'ödema').replaceAll('\n', '\r\n'),
  ),
  // A title, and every 100,000th claim is followed by a blank row and a short one.
  irregular: edited('utf8', (text) => {
    const broken = text.replace(/^CLM\d+00000,.*\n/gm, `$&${','.repeat(15)}\nsubtotal,1\n`);
    return `Claims extract\n\n${broken}`;
  }),
  excel: saveAsWorkbook,
} satisfies Record<string, Save>;

export async function writeSavedClaims(folder: string, rows: number, save: Save): Promise<void> {
  await withDuckDb(async ({ folder: scratch }) => {
    writeClaims(scratch, rows);
    await save(join(scratch, 'claims.csv'), folder);
  });
}

function copyTo(name: string, options = ''): Save {
  return (csv, folder) =>
    run(`copy (${selectFrom(csv)}) to ${quoteLiteral(join(folder, name))} ${options}`);
}

function edited(encoding: BufferEncoding, edit: (text: string) => string): Save {
  return (csv, folder) =>
    writeFileSync(join(folder, 'claims.csv'), edit(readFileSync(csv, 'utf8')), encoding);
}

async function saveAsWorkbook(csv: string, folder: string): Promise<void> {
  const claims = await withDuckDb((db) => db.query<object>(selectFrom(csv)));
  const filename = join(folder, 'claims.xlsx');
  const options = { filename, useSharedStrings: true, useStyles: true };
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter(options);
  const sheet = workbook.addWorksheet('claims');
  sheet.addRow(Object.keys(claims[0] ?? {})).commit();
  for (const claim of claims) sheet.addRow(Object.values(claim)).commit();
  await workbook.commit();
}

/** With the types that DuckDB finds. */
function selectFrom(csv: string): string {
  return `from read_csv(${quoteLiteral(csv)})`;
}

function run(sql: string): Promise<number> {
  return withDuckDb((db) => db.run(sql));
}
