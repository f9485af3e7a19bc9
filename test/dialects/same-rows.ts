import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { dialectNamed } from '../../host/generate/dialect-named.ts';
import { generate } from '../../host/generate/generate.ts';
import { runLoad } from '../../host/run/run-load.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import { readCsv } from '../csv.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectFor } from '../spec-text.ts';

/** A schema on a real server. */
export interface Database {
  readonly dialect: string;
  /** Makes a new, empty schema, in which all later calls work. */
  renew(): Promise<void>;
  /** In the database's own client. */
  runScript(path: string): Promise<void>;
  run(sql: string): Promise<unknown>;
  /** Each value as the database spells it, or null. */
  rows(table: string, columns: string[]): Promise<(string | null)[][]>;
}

const RECORDS = ['key_map', 'ledger', 'rejects'];
/** A row's number is its line only in a file. */
const NOT_COMPARED = ['first_row', 'source_row'];
const BATCH = 2000;

/** Each file as a table, whose columns are text in the server's default collation unless typed. */
export async function createTables(database: Database, files, types = (_name) => undefined) {
  const { quoted, text } = dialectNamed(database.dialect);
  for (const [file, content] of Object.entries(files)) {
    const table = quoted(file.replace('.csv', '').toLowerCase());
    const [names, ...rows] = Papa.parse(content.replace(/\r?\n$/, ''), { delimiter: ',' }).data;
    const anyText = database.dialect === 'spark' ? 'string' : 'text';
    const columns = names.map((name) => `${quoted(name)} ${types(name) ?? anyText}`);
    await database.run(`create table ${table} (${columns})`);
    const value = (it, at) => {
      const type = database.dialect === 'spark' && types(names[at]);
      if (it === '') return 'null';
      return type ? `cast(${text(it)} as ${type})` : text(it);
    };
    // The other way round, since no result may depend on the order of a table's rows.
    rows.reverse();
    for (let at = 0; at < rows.length; at += BATCH) {
      const values = rows.slice(at, at + BATCH).map((row) => `(${row.map(value)})`);
      await database.run(`insert into ${table} values ${values}`);
    }
  }
}

/** What `warren run` loads from files on DuckDB: by table, its columns and its sorted rows. */
export async function loadOnDuckDb(project, source, vocabulary, parameters = {}) {
  const out = join(scratchFolder(), 'out');
  const options = { parameters, maxRejects: '100%', allowEmpty: true, read: { HAS_HEADER: 'yes' } };
  const { refusal } = await runLoad({ project, source, vocabulary, out, ...options }, () => {});
  expect(refusal).toBeUndefined();
  const files = [
    ...readdirSync(out).filter((name) => name.endsWith('.csv')),
    ...RECORDS.map((name) => `_warren/${name}.csv`),
  ];
  return files.map((file) => {
    const name = file.replace('/', '_').replace('.csv', '');
    const rows = readCsv(join(out, file));
    const columns = Object.keys(rows[0] ?? {}).filter((it) => !NOT_COMPARED.includes(it));
    const fields = project.model.tables.find((table) => table.name === name)?.fields ?? [];
    const kinds = columns.map((column) => {
      const declared = fields.find((field) => field.name === column)?.type;
      return name === '_warren_rejects' && column === 'content'
        ? 'json'
        : parseFieldType(declared ?? '').kind;
    });
    const lines = (all) =>
      all.map((row) => JSON.stringify(row.map((it, at) => spelled(it, kinds[at])))).sort();
    return {
      name,
      columns,
      lines,
      expected: lines(rows.map((row) => columns.map((it) => row[it]))),
    };
  });
}

function spelled(value, kind) {
  if (!value) return '';
  if (kind === 'json') return JSON.parse(value);
  if (kind === 'float') return Number(value);
  if (kind === 'boolean') return /^[t1]/.test(value);
  const hasFraction = ['decimal', 'datetime', 'time'].includes(kind) && value.includes('.');
  return hasFraction ? value.replace(/\.?0*$/, '') : value;
}

export async function expectRows(database: Database, tables) {
  for (const { name, columns, lines, expected } of tables) {
    const found = lines(await database.rows(name, columns));
    const [inFound, inExpected] = [new Set(found), new Set(expected)];
    const first = (some, others) => some.filter((line) => !others.has(line)).slice(0, 8);
    expect
      .soft({ rows: found.length, differing: first(found, inExpected) }, name)
      .toEqual({ rows: expected.length, differing: first(expected, inFound) });
  }
}

export async function runExported(database: Database, project, options = {}) {
  const out = join(scratchFolder(), 'load.sql');
  const { dialect } = database;
  const request = { project, format: 'sql', dialect, out, maxRejects: '100%', ...options };
  const { files } = await generate(request);
  for (const file of files) await database.runScript(file);
}

const loaded = new Map();

/** The exported script gives in the database what `warren run` gives from the same files. */
export async function expectSameRows(database: Database, { parts, files, vocabulary }) {
  const project = await projectFor(parts);
  if (!loaded.has(parts)) {
    const folder = vocabulary && scratchFolder(vocabulary);
    loaded.set(parts, await loadOnDuckDb(project, scratchFolder(files), folder));
  }
  await database.renew();
  await createTables(database, files);
  await createTables(database, vocabulary ?? {}, vocabularyType);
  await runExported(database, project);
  await expectRows(database, loaded.get(parts));
}

export function vocabularyType(column) {
  return /concept_id(_\d)?$|levels_of/i.test(column) ? 'integer' : undefined;
}
