// Usage: node bench/baselines/scan.js floor|summarize FOLDER
// Plain JavaScript, so that no compiler's start-up is counted in a baseline.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

const [name = '', folder = ''] = process.argv.slice(2);
if (name !== 'floor' && name !== 'summarize') {
  throw new Error(`The baseline is floor or summarize, not "${name}".`);
}

/** @type {import('@duckdb/node-api').DuckDBConnection | undefined} */
let connection;

/** @type {(sql: string, file: string) => Promise<void>} */
async function query(sql, file) {
  connection ??= await (await import('@duckdb/node-api')).DuckDBConnection.create();
  await connection.runAndReadAll(sql.replace('$file', `'${file.replaceAll("'", "''")}'`));
}

const READ_CSV = {
  floor: 'select count(columns(*)) from read_csv($file, header = true, all_varchar = true)',
  summarize: 'summarize select * from read_csv($file, header = true)',
}[name];

// Typed files know their counts without a read, so every value is hashed.
const EVERY_VALUE = 'select max(hash(columns(*)))';

/** @type {(file: string) => Promise<void>} */
const readJson = (file) => query(`${EVERY_VALUE} from read_json($file)`, file);

/** @type {Record<string, (file: string) => Promise<void>>} */
const READERS = {
  '.csv': (file) => query(READ_CSV, file),
  '.gz': (file) => query(READ_CSV, file),
  '.parquet': (file) => query(`${EVERY_VALUE} from read_parquet($file)`, file),
  '.jsonl': readJson,
  '.ndjson': readJson,
  '.duckdb': (file) => query(`attach $file as db (read_only); ${EVERY_VALUE} from db.claims`, file),
  '.xlsx': async (file) => {
    const { default: ExcelJS } = await import('exceljs');
    for await (const sheet of new ExcelJS.stream.xlsx.WorkbookReader(file, {})) {
      for await (const _row of sheet);
    }
  },
  '.accdb': async (file) => {
    const { default: MDBReader } = await import('mdb-reader');
    const database = new MDBReader(readFileSync(file));
    for (const table of database.getTableNames()) database.getTable(table).getData();
  },
};

for (const file of readdirSync(folder)) await READERS[extname(file)]?.(join(folder, file));
