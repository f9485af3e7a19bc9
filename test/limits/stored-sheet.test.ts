import { sumBy } from 'es-toolkit/math';
import { expect, test } from 'vitest';
import { openPackage } from '../../engines/xlsx/package.ts';
import { workbookBytes } from '../report/workbook-file.ts';

test('a sheet that is not packed comes in pieces, as a large one is longer than any string', async () => {
  const { sheets, stream } = await openPackage(
    workbookBytes({ a: Array(500).fill(['x'.repeat(10_000)]) }),
  );
  const pieces = [];
  for await (const piece of stream(sheets[0].path)) pieces.push(piece);
  expect(sumBy(pieces, ({ length }) => length)).toBeGreaterThan(5e6);
  expect(pieces.filter(({ length }) => length > 1e6)).toHaveLength(0);
});
