import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expandRdc, expandRle } from '../../engines/sas/decompress.ts';
import { needProgram } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { parseCsv, readOnly } from '../sources/files/open.ts';
import { fuzz } from './fuzz.ts';
import { sasFile } from './sas-file.ts';

// Each command comes with its bytes, and with a function from the text so far to the text after it.

const letter = fc.constantFrom(...'ab,"~');
const letters = (minLength, maxLength) =>
  fc.string({ unit: letter, minLength, maxLength, size: 'max' });
const count = (min, max) => fc.integer({ min, max });
const adding = (bytes, added) => ({ bytes, apply: (text) => text + added });
const codes = (text) => [...Buffer.from(text)];

const rleCommand = fc.oneof(
  letters(1, 64).map((text) => adding([0x80 + text.length - 1, ...codes(text)], text)),
  letters(64, 400).map((text) =>
    adding([(text.length - 64) >> 8, (text.length - 64) & 255, ...codes(text)], text),
  ),
  letters(96, 111).map((text) => adding([0x20 + text.length - 96, ...codes(text)], text)),
  fc
    .tuple(letter, count(0, 15))
    .map(([it, n]) => adding([0xc0 + n, ...codes(it)], it.repeat(n + 3))),
  fc
    .tuple(letter, count(0, 600))
    .map(([it, n]) => adding([0x40 + (n >> 8), n & 255, ...codes(it)], it.repeat(n + 18))),
  count(0, 15).map((n) => adding([0xd0 + n], '@'.repeat(n + 2))),
  count(0, 600).map((n) => adding([0x60 + (n >> 8), n & 255], ' '.repeat(n + 17))),
);

/** Copies from the first 40 bytes, which every row starts with. */
const copying = (command, back, length, more = []) => ({
  bytes: [(command << 4) + ((back - 3) & 15), (back - 3) >> 4, ...more],
  apply: (text) => text + text.substr(-back, length),
});
const rdcCommand = fc.oneof(
  letter.map((it) => adding(codes(it), it)),
  fc.tuple(letter, count(0, 15)).map(([it, n]) => adding([n, ...codes(it)], it.repeat(n + 3))),
  fc
    .tuple(letter, count(0, 600))
    .map(([it, n]) => adding([0x10 + (n & 15), n >> 4, ...codes(it)], it.repeat(n + 19))),
  fc.tuple(count(15, 40), count(3, 15)).map(([back, n]) => copying(n, back, n)),
  count(16, 40).map((n) => copying(2, 40, n, [n - 16])),
);

function rdcBytes(commands) {
  return commands.flatMap(({ bytes }, at) => {
    if (at % 16 > 0) return bytes;
    const flags = commands
      .slice(at, at + 16)
      .reduce((bits, each, bit) => bits | (each.bytes.length > 1 ? 0x8000 >> bit : 0), 0);
    return [flags >> 8, flags & 255, ...bytes];
  });
}

const END = 'z';
const textOf = (commands) => commands.reduce((text, { apply }) => apply(text), '');
const ROW = {
  none: letters(0, 300).map((text) => ({ text: text + END, bytes: codes(text + END) })),
  rle: fc.array(rleCommand).map((some) => {
    const commands = [...some, adding([0x80, ...codes(END)], END)];
    const isPastPeer = commands.some(({ bytes }) => bytes[0] >> 4 === 2);
    return { text: textOf(commands), bytes: commands.flatMap(({ bytes }) => bytes), isPastPeer };
  }),
  rdc: fc.tuple(letters(40, 40), fc.array(rdcCommand, { maxLength: 20 })).map(([start, some]) => {
    const commands = [...[...start].map((it) => adding(codes(it), it)), ...some];
    return { text: textOf(commands), bytes: rdcBytes(commands) };
  }),
};

test.skipIf(!needProgram('readstat')).each(['none', 'rle', 'rdc'])(
  'rows with compression %s read as they were written',
  (kind) => {
    const path = join(scratchFolder(), 'x.sas7bdat');
    const layout = fc.record({ word: fc.constantFrom(4, 8), isBig: fc.boolean() });
    return fuzz(25, fc.tuple(ROW[kind], count(1, 60), layout), async ([row, copies, options]) => {
      const rows = Array(copies).fill(Buffer.from(row.bytes));
      const compression = kind === 'none' ? undefined : kind;
      writeFileSync(path, sasFile({ rows, width: row.text.length, compression, ...options }));
      const expected = Array(copies).fill([row.text]);
      expect((await readOnly(path)).rows).toEqual(expected);
      // readstat 1.1.8 does not read the command 2 of RLE.
      if (row.isPastPeer) return;
      const peer = execFileSync('readstat', [path, '-'], { encoding: 'utf8', stdio: 'pipe' });
      expect(parseCsv(peer).slice(1)).toEqual(expected);
    });
  },
);

test.each([
  ['RLE', expandRle],
  ['RDC', expandRdc],
])('any bytes expand as %s without reading their neighbours', (_, expand) =>
  fuzz(2000, fc.uint8Array({ maxLength: 12 }), (bytes) => {
    const between = (filler) => {
      const source = Buffer.alloc(bytes.length + 200, filler);
      source.set(bytes, 100);
      const row = Buffer.alloc(500);
      try {
        return row.toString('hex', 0, expand(source, 100, 100 + bytes.length, row));
      } catch {
        return 'damaged';
      }
    };
    expect(between(1)).toBe(between(0xfe));
  }),
);
