import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { recordSplitter } from '../../engines/delimited/records.ts';
import { cutAt, fuzz } from './fuzz.ts';

const text = (maxLength) =>
  fc.string({
    unit: fc.constantFrom(...'a,;"\' \t\r\n\\é\0', '\r\n', '""'),
    maxLength,
    size: 'max',
  });
const cuts = fc.array(fc.nat());

function split(pieces, delimiter, width) {
  const splitter = recordSplitter(delimiter, width);
  return [...pieces.flatMap((piece) => splitter.push(piece)), ...splitter.end()];
}

test('what papaparse writes reads back, wherever the pieces end', () => {
  const style = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
  });
  const rows = fc.array(fc.tuple(text(4), text(4), text(4)), { minLength: 1 });
  return fuzz(1000, fc.tuple(rows, style, cuts), ([written, options, places]) => {
    const records = split(cutAt(Papa.unparse(written, options), places), options.delimiter, 3);
    expect(records.map(({ fields }) => fields)).toEqual(written);
  });
});

test('of any text, each line is in one record, and the pieces change nothing', () => {
  const width = fc.constantFrom(undefined, 1, 2, 3);
  return fuzz(2000, fc.tuple(text(40), width, cuts), ([whole, fields, places]) => {
    const records = split([whole], ',', fields);
    expect(split(cutAt(whole, places), ',', fields)).toEqual(records);
    const linesOf = (part) => part.split(/\r\n?|\n/);
    const numbered = records.flatMap(({ text, line }) =>
      linesOf(text).map((each, at) => [line + at, each]),
    );
    const lines = whole === '' ? [] : linesOf(whole.replace(/(\r\n?|\n)$/, ''));
    expect(numbered).toEqual(lines.map((each, at) => [at + 1, each]));
  });
});
