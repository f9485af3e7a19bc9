import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Failure } from '../../spec/failure.ts';
import { needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { readOnly, scanFiles } from '../sources/files/open.ts';
import { fuzz } from './fuzz.ts';

const data = needPublicData();
const original = (file) => readFileSync(join(data, 'sas', `${file}.sas7bdat`));

// Between them: both byte orders and word sizes, RLE, RDC, and deleted rows of both kinds.
const FILES = [
  'datareader/test2',
  'datareader/test3',
  'datareader/test14',
  'datareader/test15',
  'parso/comp_deleted',
  'parso/data_page_with_deleted',
];

const CLEAR =
  /^x\.sas7bdat (is not a SAS data set, or|is shorter than its|is in SAS's encoding|has more than)/;

function outcomeIn(folder) {
  const path = join(folder, 'x.sas7bdat');
  return (bytes) => {
    writeFileSync(path, bytes);
    return readOnly(path).catch((error) => error);
  };
}

describe.skipIf(!data)('a damaged SAS file', () => {
  test.each(FILES)('%s is refused wherever it is cut off', async (file) => {
    const bytes = original(file);
    const read = outcomeIn(scratchFolder());
    await fuzz(15, fc.nat(bytes.length - 1), async (length) => {
      expect((await read(bytes.subarray(0, length))).message).toMatch(CLEAR);
    });
  });

  // The format has no checksum, so a changed value cannot be noticed. A changed structure must be.
  test.each(FILES)('%s with changed bytes is refused, or keeps its rows', async (file) => {
    const bytes = original(file);
    const read = outcomeIn(scratchFolder());
    const { rows, fields } = await read(bytes);
    // Most of a page is unused, so the changes go near bytes that are in use.
    const used = [...bytes.keys()].filter((at) => bytes[at] || bytes[at + 1] || bytes[at - 1]);
    const value = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0x80, 0xff), fc.nat(255));
    const change = fc.tuple(fc.nat(used.length - 1), value);

    let refused = 0;
    await fuzz(100, fc.array(change, { minLength: 1 }), async (changes) => {
      const changed = Buffer.from(bytes);
      for (const [index, byte] of changes) changed[used[index]] = byte;
      const outcome = await read(changed);
      if (outcome instanceof Error) {
        refused++;
        expect(outcome).toBeInstanceOf(Failure);
        expect(outcome.message).toMatch(CLEAR);
      } else {
        expect([outcome.rows.length, outcome.fields.length]).toEqual([rows.length, fields.length]);
      }
    });
    expect(refused).toBeGreaterThan(0);
  });

  test('fails alone in its folder', async () => {
    const whole = original('parso/doubles');
    const { failures, table } = await scanFiles({
      'cut.sas7bdat': whole.subarray(0, 9000),
      'text.sas7bdat': 'id,name\n1,Maria Garcia\n',
      'WHOLE.SAS7BDAT': whole,
    });
    expect(JSON.stringify(failures)).toMatch(/cut.sas7bdat is shorter.*text.sas7bdat is not a SAS/);
    expect(JSON.stringify(failures)).not.toContain('Maria');
    expect(table('WHOLE.SAS7BDAT').fields).toHaveLength(12);
  });
});
