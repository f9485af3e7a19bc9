import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { givenSettings, optionFor } from '../../cli/setting-options.ts';
import { gatherSettings } from '../../host/scan/gather-settings.ts';
import { parseIni, printIni } from '../../spec/scan/ini.ts';
import { joinList, parseScanSettings, splitList } from '../../spec/scan/scan-settings.ts';
import { scratchFolder } from '../scratch-folder.ts';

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

test.each([
  ['MIN_CELL_COUNT: 50', 'Write line 1 as MIN_CELL_COUNT = value.'],
  ['withhold fields race', 'Write line 1 as WITHHOLD_FIELDS = value.'],
  ['WITHHOLD_FIELDS = race,\n  religion', 'WITHHOLD_FIELDS goes on in line 2'],
  ['SCAN_FIELD_VALUE = no', 'Did you mean "SCAN_FIELD_VALUES"?'],
])('%j is refused, since to ignore a line of it would disclose more', (text, message) => {
  expect(() => parseIni(text, {})).toThrow(message);
});

test('fields that each line and each flag withhold are all withheld', async () => {
  const text = 'WITHHOLD_FIELDS = race\nWITHHOLD_FIELDS = job';
  const ini = join(scratchFolder({ 'a.ini': text }), 'a.ini');
  const command = new Command()
    .addOption(optionFor('WITHHOLD_FIELDS'))
    .parse(['--withhold-fields', 'religion', '--withhold-fields', 'town'], { from: 'user' });
  const settings = givenSettings(command, ['WITHHOLD_FIELDS']);
  const { values } = await gatherSettings({ ini, settings });
  expect(splitList(values.WITHHOLD_FIELDS)).toEqual(['race', 'job', 'religion', 'town']);
});
