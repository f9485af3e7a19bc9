import { expect, test } from 'vitest';
import { parseIni, printIni } from '../../spec/scan/ini.ts';
import { joinList, parseScanSettings, splitList } from '../../spec/scan/scan-settings.ts';

test.each([
  ['DELIMITER = tab', '\t'],
  ['DELIMITER = TAB # comment', '\t'],
  ['DELIMITER = #', '#'],
  ['DELIMITER = # # a hash', '#'],
  ['DELIMITER=|', '|'],
  ['DELIMITER = ";"', ';'],
  ['DELIMITER =     # The delimiter', ','],
])('%j gives the separator %j', (line, delimiter) => {
  const { values } = parseIni(`WORKING_FOLDER = C:\\data#1\r\n${line}`, {});
  expect(parseScanSettings(values)).toMatchObject({
    source: { path: 'C:\\data#1' },
    reading: { delimiter },
  });
});

test('what is printed reads back', () => {
  const values = {
    WORKING_FOLDER: '/data/site #2',
    DELIMITER: '#',
    TABLES_TO_SCAN: joinList(['a,b.csv', 'c']),
  };
  expect(parseIni(printIni(values), {})).toEqual({ values, warnings: [] });
  expect(splitList(values.TABLES_TO_SCAN)).toEqual(['a,b.csv', 'c']);
});

test('a line that is no setting is named by its number alone', () => {
  expect(parseIni('PASSWORD hunter2', {}).warnings).toEqual([
    'Line 1 is not KEY = value, and was ignored.',
  ]);
});

test('a variable that is not set is refused', () => {
  expect(() => parseIni(`SEED = $\{LOT}`, {})).toThrow('SEED uses the environment variable LOT');
});

test('a slip in a key that protects is refused', () => {
  expect(() => parseIni('WITHOLD_FIELDS = a.race', {})).toThrow('Did you mean "WITHHOLD_FIELDS"?');
});
