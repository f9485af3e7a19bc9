import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCAN_KEYS } from '../../spec/scan/catalogue.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import { parseIni, printIni } from '../../spec/scan/ini.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';
import { fuzz, ODD_NAMES, slipsIn, unlessRefused } from './fuzz.ts';

const SIGNS = [...'=#;"\'[]\\,* \t$:/@?%\u2028\0', ' #', '${', '}', '\r', '\n'];
const WORDS = ['yes', 'tab', 'PostgreSQL', 'SQL Server', 'Oracle', 'host:5432/db', '9'.repeat(16)];
const piece = fc.constantFrom(...SIGNS, ...ODD_NAMES, ...WORDS);
const value = fc.oneof(piece, fc.string({ unit: piece, maxLength: 6 }));

test('any lines give settings or a refusal, and no message shows the password', () => {
  const line = fc.tuple(fc.constantFrom(...SCAN_KEYS), value).map((pair) => pair.join(' = '));
  const kind = fc.constantFrom('Delimited text files', ...WORDS, ...ODD_NAMES);
  const file = fc
    .tuple(kind, fc.array(line, { maxLength: 3 }))
    .map(([type, lines]) => [
      `DATA_TYPE=${type}`,
      'WORKING_FOLDER=x',
      'SERVER_LOCATION=h/d',
      ...lines,
    ]);
  const text = slipsIn(
    file.map((lines) => lines.join('\n')),
    SIGNS,
    1,
  );
  return fuzz(1500, text, async (ini) => {
    try {
      const { values, warnings } = parseIni(`PASSWORD = hunter2\n${ini}`, {});
      expect(warnings.join()).not.toMatch(/hunter/i);
      parseScanSettings(values);
      parseConnection(values);
    } catch (error) {
      await unlessRefused(() => Promise.reject(error));
      expect(error.message).not.toMatch(/hunter/i);
    }
  });
});

test('a value reads as written, whatever the spacing, case, comment and earlier line', () => {
  const space = fc.constantFrom('', ' ', '\t', '   ');
  const written = value.filter((text) => text === text.trim() && !/[\r\n"#]|\$\{/.test(text));
  const key = fc.constantFrom('WORKING_FOLDER', 'working_folder', 'Working Folder');
  const end = fc.constantFrom('', '\n', '\r\n', '\r', ' # a = "comment"\n');
  return fuzz(500, fc.tuple(key, space, written, end), ([name, gap, text, rest]) => {
    const ini = `WORKING_FOLDER=old\n${gap}${name}${gap}=${gap}${text}${rest}`;
    expect(parseIni(ini, {})).toEqual({ values: { WORKING_FOLDER: text }, warnings: [] });
  });
});

test('what is printed reads back', () => {
  const written = value.filter((text) => text !== '' && !/[\r\n]|\$\{|^\t$/.test(text));
  return fuzz(500, fc.record({ WORKING_FOLDER: written, DELIMITER: written }), (values) => {
    expect(parseIni(printIni(values), {}).values).toEqual({ ...values });
  });
});

test.each(['constructor', '__proto__'])('no environment has the variable %s', (name) => {
  expect(() => parseIni(`SEED = $\{${name}}`, process.env)).toThrow('is not set');
});
