import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runLoad } from '../../host/run/run-load.ts';
import { readCsv } from '../csv.ts';
import { createTables, runExported } from '../dialects/same-rows.ts';
import { inDatabase } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectFor } from '../spec-text.ts';
import { starParts } from '../star-loads/star.ts';

// Each way into a new target has `load`, `rows` and `empty`. `out` is what `warren run` takes.

function running(out, sourceOf = async (files) => scratchFolder(files)) {
  return async (yaml, files, options = {}) => {
    const request = {
      project: await projectFor(starParts(yaml)),
      source: await sourceOf(files),
      out,
    };
    const result = await runLoad({ ...request, ...options }, () => {});
    if (result.refusal) throw new Error(result.refusal);
    return result;
  };
}

export function intoFolder() {
  const out = join(scratchFolder(), 'out');
  const file = (table) => join(out, `${table}.csv`);
  return {
    out,
    file,
    load: running(out),
    rows: async (table, columns) => readCsv(file(table)).map((row) => columns.map((it) => row[it])),
    empty: async (table) => rmSync(file(table)),
  };
}

export function intoDuckDb() {
  const out = join(scratchFolder(), 'out.duckdb');
  const rows = async (table, columns) =>
    (await inDatabase(out, `select ${columns.map((it) => `${it}::text`)} from ${table}`)).map(
      Object.values,
    );
  return {
    out,
    rows,
    load: running(out),
    empty: (table) => inDatabase(out, `delete from ${table}`),
  };
}

export function duckDbScripts() {
  const target = intoDuckDb();
  const load = async (yaml, files) => {
    const folder = `set variable source_folder = '${scratchFolder(files)}';`;
    const runScript = (path) => inDatabase(target.out, folder + readFileSync(path, 'utf8'));
    await runExported({ dialect: 'duckdb', runScript }, await projectFor(starParts(yaml)));
  };
  return { ...target, load };
}

/** `database` is one of test/dialects. The source's tables lie in the target's schema. */
export async function onServer(database, way: 'files' | 'inside' | 'scripts') {
  await database.renew();
  const asTables = async (files) => {
    for (const file of Object.keys(files)) {
      await database.run(`drop table if exists ${file.replace('.csv', '')}`);
    }
    await createTables(database, files);
    return database.url;
  };
  const scripts = async (yaml, files) => {
    await asTables(files);
    await runExported(database, await projectFor(starParts(yaml)));
  };
  const loads = { scripts, files: running(database.url), inside: running(database.url, asTables) };
  return {
    out: database.url,
    rows: database.rows,
    load: loads[way],
    empty: (table) => database.run(`delete from ${table}`),
  };
}
