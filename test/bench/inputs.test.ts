import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeClaims } from '../../bench/inputs/claims.ts';
import { writeLargeProject } from '../../bench/inputs/large-project.ts';
import { writeMany } from '../../bench/inputs/many.ts';
import { writeWide } from '../../bench/inputs/wide.ts';
import { readReport } from '../../host/report/open-report.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { filesIn } from '../files-in.ts';
import { scratchFolder } from '../scratch-folder.ts';

function written(write, size) {
  const folder = scratchFolder();
  write(folder, size);
  return Object.values(filesIn(folder));
}

function parse(text) {
  const { data, errors, meta } = Papa.parse(text, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return { rows: data, fields: meta.fields };
}

test('claims have 16 columns, a unique id, 40 rows to a patient and 160 bytes to a row', () => {
  const [text] = written(writeClaims, 4000);
  const { rows, fields } = parse(text);
  expect(fields).toHaveLength(16);
  expect(new Set(rows.map((row) => row.claim_id)).size).toBe(4000);
  expect(new Set(rows.map((row) => row.patient_id)).size).toBe(100);
  expect(text.length / 4000).toBeCloseTo(160, -1);
});

test('the wide file has 2,000 columns', () => {
  expect(parse(written(writeWide, 2)[0]).fields).toHaveLength(2000);
});

test('the small files differ in shape', () => {
  const headers = written(writeMany, 5).map((text) => parse(text).fields.join());
  expect(new Set(headers).size).toBe(5);
});

test.each([writeClaims, writeMany, writeWide])('$name writes the same bytes each time', (write) => {
  expect(written(write, 5)).toEqual(written(write, 5));
});

test('the large project has 20 fields and 5 arrows to a table, and a report that fits', async () => {
  const folder = scratchFolder();
  await writeLargeProject(folder, 10);
  const spec = parseSpec(readFileSync(join(folder, 'spec.yaml'), 'utf8'));
  const arrows = spec.mappings.flatMap(({ fields }) => fields.flatMap((field) => field.arrows));
  const names = (tables) => tables.flatMap(({ fields }) => fields.map((field) => field.name));
  expect(arrows).toHaveLength(50);
  expect(names(spec.source)).toHaveLength(200);
  const report = await readReport(join(folder, spec.report));
  expect(names(report.tables)).toEqual(names(spec.source));
});
