import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { leanCsvLine } from '../../../engines/delimited/csv-line.ts';
import { pickCsv } from '../../../engines/files/pick-csv.ts';

test('any rows and fields are picked from rows of any lengths and texts', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a,"\r\n é😀'), maxLength: 4 });
  const row = fc.record({
    cells: fc.array(fc.option(text), { maxLength: 4 }),
    isTaken: fc.boolean(),
  });
  const wanted = fc.array(fc.nat(4), { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.array(row), wanted, (rows, places) => {
    const csv = Buffer.from(rows.map(({ cells }) => leanCsvLine(cells)).join(''));
    let asked = 0;
    const picked = pickCsv(csv, rows.length, places, () => rows[asked++].isTaken).toString();

    const taken = rows.filter(({ isTaken }) => isTaken);
    expect(Papa.parse(picked, { delimiter: ',', newline: '\n' }).data.slice(0, -1)).toEqual(
      taken.map(({ cells }) => places.map((at) => cells[at] ?? '')),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
