import { join } from 'node:path';
import { sumBy } from 'es-toolkit/math';
import { expect, onTestFinished, test } from 'vitest';
import { DiskFiles } from '../../engines/files/disk-files.ts';
import { openPackage } from '../../engines/xlsx/package.ts';
import { workbookOf } from '../fuzz/workbook-of.ts';
import { workbookBytes } from '../report/workbook-file.ts';
import { scratchFolder } from '../scratch-folder.ts';

test('a sheet that is not packed comes in pieces, as a large one is longer than any string', async () => {
  const bytes = workbookBytes({ a: Array(500).fill(['x'.repeat(10_000)]) });
  const files = new DiskFiles();
  onTestFinished(() => files.close());
  const file = files.open(join(scratchFolder({ 'a.xlsx': bytes }), 'a.xlsx'));
  const { sheets, stream } = await openPackage(file);
  const pieces = [];
  for await (const piece of stream(sheets[0].path)) pieces.push(piece);
  expect(sumBy(pieces, ({ length }) => length)).toBeGreaterThan(5e6);
  expect(pieces.filter(({ length }) => length > 1e6)).toHaveLength(0);
});

test('shared strings that are too many to hold as XML read the same', async () => {
  const items = '<si><t>a &amp; b</t></si><si><t/></si><si><r><t>c</t></r><r><t>é</t></r></si>';
  const bytes = await workbookOf({ strings: items });
  const { strings } = await openPackage(bytes, 0);
  expect([0, 1, 2].map(strings)).toEqual(['a & b', '', 'cé']);
  expect(() => strings(3)).toThrow('no shared string 3');
});
