import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { preview } from '../../host/preview/preview.ts';
import { closePreviews } from '../../host/preview/warm-inputs.ts';
import { csv } from '../csv.ts';
import { load } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectOf } from '../spec-text.ts';
import { OPEN, scan } from './scan.ts';

const ending = (rows, end) => `${csv('ward,unit,beds', rows, () => 'North,A,2')}${end}\n`;
const copying = (from) => ({
  tables: { t: { beds: 'integer' } },
  mappings: [{ from, to: 't', fields: { beds: 'beds' } }],
});

test.each([
  ['Total,,40000', 20_000, {}],
  [',Grand total:,40000', 20_000, { ROWS_PER_TABLE: '100', SAMPLING: 'first' }],
  ['Total,,7', 20_001, {}],
  ['Total,,2\nSouth,B,2', 20_002, {}],
])('a file that ends in %j has %i rows, packed or not', async (end, rows, values) => {
  const text = ending(20_000, end);
  const { table } = await scan(
    { 'a.csv': text, 'b.csv.gz': gzipSync(text) },
    { ...OPEN, ...values },
  );
  expect(table('a.csv').rows).toBe(rows);
  expect({ ...table('b.csv.gz'), name: 'a.csv' }).toEqual(table('a.csv'));
});

test("a load and the preview leave out a packed file's totals", async () => {
  const files = { 'a.csv.gz': gzipSync(ending(3, 'Total,,6')) };
  expect((await load(copying('a.csv.gz'), files)).column('t', 'beds')).toEqual(['2', '2', '2']);

  onTestFinished(closePreviews);
  const project = projectOf(copying('a.csv.gz'));
  const subject = { mapping: project.spec.mappings[0].id };
  const { rows } = await preview({ project, source: scratchFolder(files), subject });
  expect(rows).toHaveLength(3);
});
