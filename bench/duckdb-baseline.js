// Usage: node bench/duckdb-baseline.js floor|summarize FOLDER
// Plain JavaScript, so that no compiler's start-up is counted in a baseline.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBConnection } from '@duckdb/node-api';

/** @type {Record<string, string>} */
const QUERIES = {
  floor: 'select count(columns(*)) from read_csv($file, header = true, all_varchar = true)',
  summarize: 'summarize select * from read_csv($file, header = true)',
};

const [name = '', folder = ''] = process.argv.slice(2);
const query = QUERIES[name];
if (!query) throw new Error(`The baseline is floor or summarize, not "${name}".`);

const connection = await DuckDBConnection.create();
for (const file of readdirSync(folder)) {
  if (file.endsWith('.csv')) await connection.runAndReadAll(query, { file: join(folder, file) });
}
