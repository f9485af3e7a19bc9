import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { findLayout } from '../../engines/delimited/layout.ts';
import { dataFile } from '../../engines/files/list-files.ts';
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

test.each([
  ['its sum', 'id,cost\n1,0.1\n2,0.2\n3,7\nTotal,7.3\n,\n', 3],
  ['a sum with a decimal comma', 'id;cost\n1;1 000,5\n2;2,25\n3;9\nGrand total;1 011,75\n', 3],
  ['the count', 'id,ward\n1,a\n2,b\n3,c\nTotal,3\n', 3],
  ['the sum of many rows', `id,cost\n${'1,2\n'.repeat(40_000)}Total,80000\n`, 40_000],
  ['a code', 'id,code\nPartial,4711\nRevision,4850\nTotal,4203\n', 3],
  ['the top of a scale', 'id,score\nNone,0\nMild,5\nPartial,10\nTotal,15\n', 4],
])('a last row of Total and %s is left out only if it adds up', async (_, text, rows) => {
  const { tables, field } = await scan({ 'a.csv': text }, { ...OPEN, HAS_HEADER: 'yes' });
  expect(tables[0].rows).toBe(rows);
  expect(field('id').type).toBe(text.includes('Partial') ? 'VARCHAR' : 'INT');
});

test.each([
  ['1,2\nTotal,4\n,\n', 1],
  ['total,2\nTotal,4\n', 0],
])('after the rows %j, %i notes name a row of totals', async (end, notes) => {
  const folder = scratchFolder({ 'a.csv': `id,size\n${'1,2\n'.repeat(5000)}${end}` });
  const layout = await findLayout(dataFile(join(folder, 'a.csv')), {});
  expect(layout.notes.filter((note) => note.includes('totals'))).toHaveLength(notes);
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
