// Runs SQL in DuckDB, with the variables `source` and `output`. It makes the output's folder.
// Usage: node bench/baselines/load.js SQL_FILE SOURCE OUTPUT_FOLDER
import { mkdirSync, readFileSync } from 'node:fs';
import { DuckDBConnection } from '@duckdb/node-api';

const [script = '', source = '', output = ''] = process.argv.slice(2);
mkdirSync(output, { recursive: true });
const connection = await DuckDBConnection.create();
await connection.run('set variable source = $source', { source });
await connection.run('set variable output = $output', { output });
await connection.run(readFileSync(script, 'utf8'));
