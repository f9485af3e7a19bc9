import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { readReport } from '../../host/report/open-report.ts';
import { scanSource } from '../../host/scan/scan-source.ts';
import { scratchFolder } from '../scratch-folder.ts';

/** Settings under which a report lists everything. */
export const OPEN = { MIN_CELL_COUNT: '1', PERSON_KEY: 'none', REVEAL_FIELDS: '*' };

/** Scans the files, and reads the report back from its workbook. */
export async function scan(files, values = {}) {
  const folder = typeof files === 'string' ? files : scratchFolder(files);
  const path = join(scratchFolder(), 'report.xlsx');
  const outcome = await scanSource({ WORKING_FOLDER: folder, OUTPUT_FILE: path, ...values });
  const { tables, settings } = await readReport(path);
  const table = (name) => tables.find((it) => it.name === name);
  const field = (name, within = tables[0].name) =>
    table(within).fields.find((it) => it.name === name);
  const counts = (...place) =>
    Object.fromEntries(field(...place).values.map(({ value, count }) => [value, count]));
  return { ...outcome, tables, settings, table, field, counts };
}

/** Every byte of every part of a workbook or a Word document. */
export function unpackedText(path) {
  return Object.values(unzipSync(readFileSync(path)))
    .map((bytes) => Buffer.from(bytes).toString())
    .join('\n');
}
