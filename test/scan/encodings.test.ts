import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { csv } from '../csv.ts';
import { OPEN, scan } from './scan.ts';

test.each(['µmol/L', '°C', '€5', 'Zoë', 'Åre'])(
  '%s alone is read as Windows-1252',
  async (unit) => {
    const content = iconv.encode(
      csv('id,unit', 50, (n) => `${n},${unit}`),
      'windows-1252',
    );
    expect((await scan({ 'a.csv': content })).counts('unit')).toEqual({ [unit]: 50 });
  },
);

test.each(['utf-16le', 'utf-16be'])(
  '%s is read in any script and at any size',
  async (encoding) => {
    const files = { 'a.csv': 'a\nʤ', 'b.csv': csv('id,dx', 200, (n) => `${n},糖尿病`) };
    const encoded = Object.entries(files).map(([name, text]) => [
      name,
      iconv.encode(`\uFEFF${text}`, encoding),
    ]);
    const { counts } = await scan(Object.fromEntries(encoded), OPEN);
    expect([counts('a'), counts('dx', 'b.csv')]).toEqual([{ ʤ: 1 }, { 糖尿病: 200 }]);
  },
);

test('ENCODING names another code page', async () => {
  const files = { 'a.csv': iconv.encode('id,town\n1,Łódź\n', 'windows-1250') };
  expect((await scan(files, { ...OPEN, ENCODING: 'cp1250' })).counts('town')).toEqual({ Łódź: 1 });
});

test('broken UTF-16 loses only its broken character', async () => {
  const content = Buffer.from('\uFEFFid,said\n1,a\uD83Db\n2,\\ud83d\n', 'utf16le');
  const { counts } = await scan({ 'a.csv': content }, { ...OPEN, ENCODING: 'utf-16le' });
  expect(counts('said')).toEqual({ 'a\uFFFDb': 1, '\\ud83d': 1 });
});
