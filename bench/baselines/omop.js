// Runs inputs/synthea-by-hand.sql, and writes each of its views with the CDM's columns and types.
// Usage: node bench/baselines/omop.js same-ids|any-ids SOURCE VOCABULARY.duckdb FOLDER|FILE.duckdb
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBConnection } from '@duckdb/node-api';

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "''")}'`;

/** @type {Record<string, Record<string, { type: string }>>} */
const CDM = JSON.parse(read('../../cdm-schemas/cdm-5.4.json'));
const SCRIPT = read('../inputs/synthea-by-hand.sql');
const EVENT_ORDER = /over \(\n[^;]*?\n {2}\)/g;

const [ids, source = '', vocabulary = '', output = ''] = process.argv.slice(2);
const isDatabase = output.endsWith('.duckdb');
const connection = await DuckDBConnection.create();
await connection.run(`set variable source = ${quoted(source)}`);
await connection.run(`attach ${quoted(vocabulary)} as vocabulary (read_only)`);
await connection.run(ids === 'any-ids' ? SCRIPT.replace(EVENT_ORDER, 'over ()') : SCRIPT);

if (isDatabase) await connection.run(`attach ${quoted(output)} as target`);
else mkdirSync(output, { recursive: true });
for (const [, table = ''] of SCRIPT.matchAll(/^create view (\w+)/gm)) {
  const described = await connection.runAndReadAll(`describe ${table}`);
  const filled = described.getRows().map(([name]) => name);
  const columns = Object.entries(CDM[table] ?? {}).map(([name, { type }]) => {
    const spelled = type.replace('float', 'double').replace('(max)', '');
    return `${filled.includes(name) ? name : 'null'}::${spelled} as ${name}`;
  });
  const rows = `select ${columns.join(', ')} from ${table}`;
  await connection.run(
    isDatabase
      ? `create table target.${table} as ${rows}`
      : `copy (${rows}) to ${quoted(join(output, `${table}.csv`))}`,
  );
}
if (isDatabase) await connection.run('detach target');
