import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { readAll } from '../sources/files/open.ts';
import { fuzz, unlessRefused } from './fuzz.ts';

const data = needPublicData();
const original = (file) => readFileSync(join(data, 'access', file));
const PAGE = 4096;

describe.skipIf(!data)('a damaged Access file', () => {
  test.each(['V1997-test.mdb', 'V2016-longtext.accdb'])('%s is read or refused', (file) => {
    const path = join(scratchFolder(), file);
    const bytes = original(file);
    const used = [...bytes.keys()].filter((at) => bytes[at]);
    const change = fc.tuple(fc.noBias(fc.nat(used.length - 1)), fc.nat(255));
    return fuzz(15, fc.array(change, { minLength: 10, maxLength: 60 }), async (changes) => {
      const changed = Buffer.from(bytes);
      for (const [index, byte] of changes) changed[used[index]] = byte;
      writeFileSync(path, changed);
      const tables = await unlessRefused(() => readAll(path));
      for (const { rows, fields } of Object.values(tables ?? {})) {
        expect(rows.filter((row) => row.length !== fields.length)).toEqual([]);
      }
    });
  });

  test('whose pages form a circle is refused', async () => {
    const bytes = original('V2007-test.accdb');
    // The catalogue's definition is on page 2, and names the page on which it goes on.
    bytes.writeUInt32LE(2, 2 * PAGE + 4);
    await expect(readAll(scratchFolder({ 'x.accdb': bytes }))).rejects.toThrow('damaged');
  });
});
