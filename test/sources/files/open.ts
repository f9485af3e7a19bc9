import Papa from 'papaparse';
import { onTestFinished } from 'vitest';
import { openEngine } from '../../../engines/open-engine.ts';
import { withSourceNamed } from '../../../host/scan/source-values.ts';
import { parseSource } from '../../../spec/scan/source-types.ts';
import { scan } from '../../scan/scan.ts';
import { scratchFolder } from '../../scratch-folder.ts';

/** The engine that `warren scan PATH` would open. */
export async function open(path, values = {}) {
  const engine = await openEngine(parseSource(withSourceNamed(values, path)));
  onTestFinished(() => engine.close());
  return engine;
}

/** A table's schema, and its rows with '' for every empty value. */
export async function readTable(engine, name, request = {}) {
  const schema = await engine.describe(name);
  const rows = [];
  const pieces = [];
  for await (const batch of engine.readRows(name, { columns: schema.columns, ...request })) {
    if (batch instanceof Uint8Array) pieces.push(batch);
    else rows.push(...batch.map((row) => row.map((value) => value ?? '')));
  }
  const csv = Buffer.concat(pieces).toString();
  const fields = schema.columns.map((column) => column.name);
  return { ...schema, fields, rows: csv ? parseCsv(csv) : rows };
}

/** Every table, by name. */
export async function readAll(path, values = {}) {
  const engine = await open(path, values);
  const tables = {};
  for (const { name } of await engine.listTables()) tables[name] = await readTable(engine, name);
  return tables;
}

export async function readOnly(path, values = {}) {
  return Object.values(await readAll(path, values))[0];
}

export function parseCsv(text, delimiter = ',') {
  const lines = text.replaceAll('\r\n', '\n').replace(/(?<!\n|^)$/, '\n');
  return Papa.parse(lines, { delimiter, newline: '\n' }).data.slice(0, -1);
}

/** Scans a path, or a new folder of the given files, by its extensions. */
export function scanFiles(files, values = {}) {
  const path = typeof files === 'string' ? files : scratchFolder(files);
  return scan(path, withSourceNamed(values, path));
}
