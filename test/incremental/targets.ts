import { join } from 'node:path';
import { expect } from 'vitest';
import { readCsv } from '../csv.ts';
import { inDatabase } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { until } from '../until.ts';

// New, empty targets whose tables are all read as text, with '' for no value.

const asText = (rows) =>
  rows.map(({ row }) =>
    Object.fromEntries(Object.entries(JSON.parse(row)).map(([name, it]) => [name, `${it ?? ''}`])),
  );

export function folderTarget() {
  const out = join(scratchFolder(), 'out');
  const rows = async (table) => readCsv(join(out, `${table}.csv`));
  return { out, rows, record: (name) => rows(`_warren/${name}`) };
}

export function duckDbTarget() {
  const out = join(scratchFolder(), 'out.duckdb');
  const ask = (sql) => inDatabase(out, sql);
  const rows = async (table) => asText(await ask(`select to_json(t)::text as row from ${table} t`));
  return { out, ask, rows, record: (name) => rows(`_warren.${name}`) };
}

let schemas = 0;

export async function postgresqlTarget(server) {
  const schema = `s${++schemas}`;
  await server.query(`create schema ${schema}`);
  const ask = (sql) => server.query(`set search_path to ${schema}; ${sql}`);
  const rows = async (table) => asText(await ask(`select to_json(t)::text as row from ${table} t`));
  const record = (name) => rows(`_warren_${name}`);
  /** The server takes a moment to see that a run's connection has gone. */
  const untilUnlocked = () =>
    until(async () =>
      expect(await ask("select 1 from pg_locks where locktype = 'advisory'")).toEqual([]),
    );
  return { out: `${server.url}?schema=${schema}`, ask, rows, record, untilUnlocked };
}
