import { expect, test } from 'vitest';
import { csvOf } from '../csv.ts';
import { load } from './load-files.ts';

const REJECTED = undefined;

/** Copies each text into a field of the type. */
async function copy(type, texts, format = undefined, rule = 'x') {
  const spec = {
    tables: { t: { n: 'integer', y: type } },
    source: [{ name: 's.csv', fields: [{ name: 'n' }, { name: 'x', format }] }],
    mappings: [{ from: 's.csv', to: 't', fields: { n: 'n', y: rule } }],
  };
  const files = { 's.csv': csvOf(texts.map((x, n) => ({ n, x }))) };
  const { rows, warnings } = await load(spec, files, { read: { HAS_HEADER: 'yes' } });
  const loaded = rows('t');
  return { values: texts.map((_, n) => loaded.find((row) => row.n === `${n}`)?.y), warnings };
}

test.each([
  ['integer', undefined, { ' 42 ': '42', '3.0': '3', ' ': '', 1.5: REJECTED, NA: REJECTED }],
  ['integer', undefined, { '-7': '-7', 3000000000: REJECTED, '1e3': REJECTED }],
  ['bigint', undefined, { '9007199254740993': '9007199254740993' }],
  ['float', undefined, { '1e-3': '0.001', '1,5': REJECTED, '<5': REJECTED, inf: REJECTED }],
  ['float', 'decimal comma', { '1,5': '1.5', 12: '12.0', '1.500': REJECTED }],
  ['float', 'thousands commas', { '1,234.5': '1234.5', '12,34': REJECTED, '0,123': REJECTED }],
  ['integer', 'decimal comma with thousands points', { '1.000': '1000', '1.000,5': REJECTED }],
  ['float', 'decimal comma with thousands spaces', { '1 234,5': '1234.5', '12 34': REJECTED }],
  ['float', 'decimal comma with narrow spaces', { '1\u202f234,5': '1234.5' }],
  ['integer', 'YYYYMMDD', { 20201231: '20201231' }],
  ['datetime', 'YYYYMMDDHHMISS', { 20201231235901: '2020-12-31 23:59:01' }],
  ['datetime', 'DDMONYYYY:HH:MI:SS', { '01JAN2020:10:20:30': '2020-01-01 10:20:30' }],
  ['datetime', 'DD MON YYYY\u00a0HH:MI:SS', { '1 Feb 2020\u00a09:05': '2020-02-01 09:05:00' }],
  ['date', 'DD\u00a0MON\u00a0YYYY', { '1\u00a0Feb\u00a02020': '2020-02-01' }],
  ['numeric', undefined, { 0.123456: '0.123456' }],
  ['numeric(4,1)', undefined, { '1.50': '1.5', 1.55: REJECTED, 1000: REJECTED }],
  ['varchar(3)', undefined, { '007': '007', NA: 'NA', äöü: 'äöü', ' a': ' a', abcd: REJECTED }],
  ['text', 'DD/MM/YYYY', { '1/2/2020': '1/2/2020', 'a,"b"\nc': 'a,"b"\nc' }],
  ['boolean', undefined, { Yes: 'true', 0: 'false', F: 'false', 2: REJECTED, maybe: REJECTED }],
  ['time', undefined, { '9:05': '09:05:00', '25:00': REJECTED }],
  ['date', undefined, { '2020-02-01 23:59': '2020-02-01', '01/02/2020': REJECTED }],
  ['date', undefined, { '1 Feb 2020': '2020-02-01', 20200201: '2020-02-01', 20102020: REJECTED }],
  ['date', 'DD/MM/YYYY', { '1/2/2020': '2020-02-01', '2020-02-03': '2020-02-03' }],
  ['date', 'MM/DD/YYYY', { '1/2/2020 10:00': '2020-01-02', '2/30/2020': REJECTED }],
  ['date', 'DD.MM.YY from 1930', { '1.2.30': '1930-02-01', '1.2.29': '2029-02-01' }],
  ['date', 'DD.MM.YY from 2000', { '1.2.99': '2099-02-01', '1985-02-01': '1985-02-01' }],
  ['datetime', undefined, { '2020-01-31T23:30:00-05:00': '2020-01-31 23:30:00' }],
])('text into %s with format %s is exact or rejected', async (type, format, expected) => {
  const { values } = await copy(type, Object.keys(expected), format);
  expect(values).toEqual(Object.values(expected));
});

test('arithmetic is not rejected for its binary noise, nor rounded beyond it', async () => {
  const { values } = await copy('numeric(6,2)', ['100.10', '100.101'], undefined, 'x - 100');
  expect(values).toEqual(['0.10', REJECTED]);
  expect((await copy('integer', ['1.1', '1.111'], undefined, 'x * 100')).values).toEqual([
    '110',
    REJECTED,
  ]);
});

test('a file with day and month the other way round is not loaded at all', async () => {
  await expect(copy('date', ['1/2/2020', '12/31/2020'], 'DD/MM/YYYY')).rejects.toThrow(
    /s.csv, x: the spec has its format as DD\/MM\/YYYY, but its dates are MM\/DD\/YYYY/,
  );
});

test('a stray date in the other order is rejected, with a warning for the rest', async () => {
  const dates = ['13/1/2020', '14/1/2020', '1/15/2020'];
  const { values, warnings } = await copy('date', dates, 'DD/MM/YYYY');
  expect(values).toEqual(['2020-01-13', '2020-01-14', REJECTED]);
  expect(warnings).toEqual([expect.stringMatching(/day and month swapped/)]);
});

test.each([
  ['float', 'decimal comma or thousands commas', /s.csv, x: .*Keep the right one/],
  ['date', 'DD/MM/YYYY or MM/DD/YYYY', /s.csv, x: .*Keep the right one/],
  ['date', 'DD/MM/YY', /s.csv, x: .*"DD\/MM\/YY from 1930"/],
])('a %s in the format %s is never guessed at', async (type, format, message) => {
  await expect(copy(type, ['1'], format)).rejects.toThrow(message);
});
