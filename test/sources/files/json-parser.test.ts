import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { JsonParser } from '../../../engines/json/parse.ts';
import { leaves } from './json-tables.ts';

test('the parser finds the same values as JSON.parse, wherever the pieces end', () => {
  const property = fc.property(fc.json(), fc.integer({ min: 1, max: 9 }), (text, size) => {
    const found = [];
    const scalar = (value) => value !== null && found.push(value);
    const parser = new JsonParser('x', { open() {}, close() {}, scalar });
    for (let at = 0; at < text.length; at += size) parser.write(text.slice(at, at + size));
    parser.end();
    expect(found.sort()).toEqual(leaves(JSON.parse(text)).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('once the order of keys is known', () => {
  const usual = '{"a":1,"b.":"x","c(":true,"d\\"":null,"e":2}\n'.repeat(150);

  function visited(text, size = text.length) {
    const found = [];
    const scalar = (value, key) => found.push([key, value]);
    const parser = new JsonParser('x', { open() {}, close() {}, scalar });
    parser.write(usual);
    found.length = 0;
    for (let at = 0; at < text.length; at += size) parser.write(text.slice(at, at + size));
    parser.end();
    return found;
  }

  test('any members come as they are written, wherever the pieces end', () => {
    const key = fc.constantFrom('a', 'b.', 'bx', 'c(', 'd"', 'e');
    const value = fc.constantFrom(
      ['1.50', '1.50'],
      ['12345678901234567890', '12345678901234567890'],
      ['-Infinity', '-Infinity'],
      ['null', null],
      ['"null"', 'null'],
      ['""', ''],
      ['"a\\"\\n"', 'a"\n'],
      ['",}"', ',}'],
    );
    const members = fc.array(fc.tuple(key, value));
    const space = fc.constantFrom('', ' ', '\r\n\t');
    const property = fc.property(
      members,
      space,
      fc.integer({ min: 1, max: 90 }),
      (all, gap, size) => {
        const written = all.map(([name, [text]]) =>
          ['', JSON.stringify(name), ':', text, ''].join(gap),
        );
        const expected = all.map(([name, [, text]]) => [name, text]);
        expect(
          visited(`{"a":0,${written.map((it) => `${it},`).join('')}"z":0}`, size).slice(1, -1),
        ).toEqual(expected);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test.each([
    ['{"a":1,\n"b.":"x",\n"c(":truth}', 153],
    ['{"a":1,\n"b.":"x\ny"}', 152],
    ['{"a":1,"b.":"x"\n"c(":1}', 152],
    ['{"a":1,"b.":"x",}', 151],
  ])('%j is refused by its line', (text, line) => {
    expect(() => visited(text)).toThrow(`Line ${line} of x is not valid JSON.`);
  });
});
