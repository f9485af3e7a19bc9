import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { escapeLiteral } from 'pg';
import { startPostgresql } from '../database-servers.ts';

const SCHEMAS = { raw: 'source', vocabulary: 'vocabulary' };

/** A server whose database `clinic` holds the clinic's files, again after each `reset`. */
export async function startClinicDatabase(clinic: string) {
  const server = await startPostgresql();
  await server.query('create database sample', 'postgres');
  await server.query('create schema cdm', 'sample');
  for (const [schema, folder] of Object.entries(SCHEMAS)) {
    const files = readdirSync(join(clinic, folder)).filter((name) => name.endsWith('.csv'));
    const tables = files.map((name) =>
      tableSql(`${schema}.${name.replace('.csv', '')}`, join(clinic, folder, name)),
    );
    await server.query(`create schema ${schema}; ${tables.join(';')}`, 'sample');
  }
  async function reset() {
    await server.query('drop database clinic with (force)', 'postgres');
    await server.query('create database clinic template sample', 'postgres');
  }
  return { ...server, reset };
}

function tableSql(table, path) {
  const [header, ...rows] = Papa.parse(readFileSync(path, 'utf8'), { skipEmptyLines: true }).data;
  const columns = header.map((name) => `${name} ${/concept_id/.test(name) ? 'integer' : 'text'}`);
  const values = rows.map((row) => `(${row.map((it) => (it ? escapeLiteral(it) : 'null'))})`);
  return `create table ${table} (${columns}); insert into ${table} values ${values}`;
}
