import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CsvWriter } from '../../../engines/sas/csv-writer.ts';
import { parseCsv } from './open.ts';

test('the short cuts write the same text and numbers as the long way', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aZ0 ,"\n\t!#-é€'), maxLength: 12 });
  const number = fc.oneof(
    fc.double({ noNaN: true }),
    fc.integer(),
    fc.integer().map((cents) => cents / 100),
    fc.integer({ min: 0, max: 2 ** 38 }).map((cents) => cents / 100),
    fc.nat(99_999).map((mills) => mills / 1000),
  );
  const property = fc.property(text, number, (word, value) => {
    const row = Buffer.alloc(48, ' ');
    row.writeDoubleLE(value);
    row.write(word, 8);
    const cells = [
      { at: 0, width: 8, isNumber: true },
      { at: 8, width: 37, isNumber: false },
    ];
    const writer = new CsvWriter(cells, true, String);
    writer.write(row, 0);
    expect(parseCsv(String(writer.take()))).toEqual([[String(value), word.replace(/ +$/, '')]]);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
