import { expect, test } from 'vitest';
import {
  readDate,
  readExact,
  readIsoDate,
  readNumber,
} from '../../engines/dialects/duckdb/read-text.ts';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';

async function expectReadings(read, expected) {
  const values = Object.keys(expected).map((text) => `(${quoteLiteral(text)})`);
  const rows = await withDuckDb((db) =>
    db.query(`select x, cast(${read('x')} as varchar) as y from (values ${values}) t(x)`),
  );
  const withoutMidnight = (value) => value?.replace(' 00:00:00', '') ?? null;
  expect(Object.fromEntries(rows.map(({ x, y }) => [x, withoutMidnight(y)]))).toEqual(expected);
}

test.each(
  Object.entries({
    'DD/MM/YYYY': { '9/1/2018': '2018-01-09', '12/31/2020': null, '1/2/20': null, epoch: null },
    'MM/DD/YY': { '12/31/99': '1999-12-31', '2/30/20': null, '1/2/2020': null },
    'DD.MM.YYYY': { '29.02.2020': '2020-02-29', '29.02.2021': null, '1x2x2020': null },
    YYYYMMDD: { 20201101: '2020-11-01', 2020111: null, 2001011012: null },
    'DD MON YYYY': {
      '31 jan 2024': '2024-01-31',
      '1 MARCH 2024': '2024-03-01',
      '1 Foo 2024': null,
    },
    DDMONYYYY: { '1JAN2024': '2024-01-01' },
    'MON DD, YYYY': { 'May 3, 2024': '2024-05-03' },
    'YYYY-MM-DD': { '2020-1-2': '2020-01-02', '20-01-02': null, '2020-01-02 10:00': null },
    'YYYY-MM-DDTHH:MI:SS': {
      '2020-01-01T23:30:00-05:00': '2020-01-01 23:30:00',
      '2020-01-01T23:30:00.25Z': '2020-01-01 23:30:00.25',
      '2020-01-01T23:30Z': '2020-01-01 23:30:00',
      '2020-01-01T24:00:00': null,
    },
    'DD-MM-YYYY HH:MI:SS': {
      '31-01-2020': '2020-01-31',
      '31-01-2020 9:05': '2020-01-31 09:05:00',
      '31-01-2020 09:05:01.1234567': '2020-01-31 09:05:01.123456',
      '31-01-2020 23:05:01 +0200': '2020-01-31 23:05:01',
      '31-01-2020 25:00': null,
    },
    'DD-MON-YY HH.MI.SS AM': {
      '31-JAN-24 10.15.30.123456789 PM +01:00': '2024-01-31 22:15:30.123456',
      '31-JAN-24 12.15.30,25 AM': '2024-01-31 00:15:30.25',
      '31-JAN-24': '2024-01-31',
    },
    'MON DD YYYY HH:MI:SSAM': { 'Jan  1 2024  9:05:07:003PM': '2024-01-01 21:05:07.003' },
    'MM/DD/YYYY HH:MI:SS AM': {
      '1/2/2020 12:30:00 AM': '2020-01-02 00:30:00',
      '1/2/2020 1:30 pm': '2020-01-02 13:30:00',
    },
  }),
)('dates as %s', (pattern, expected) => expectReadings((x) => readDate(x, pattern), expected));

test('year-first dates need no format', () =>
  expectReadings(readIsoDate, {
    '2020/01/02': '2020-01-02',
    '2020-01-02 03:04': '2020-01-02 03:04:00',
    '2020-01-02 23:04:05 +02:00': '2020-01-02 23:04:05',
    '01/02/2020': null,
    infinity: null,
  }));

test('a number is read only as people write one', async () => {
  await expectReadings(readNumber, {
    '-1.5': '-1.5',
    '.5': '0.5',
    '1e3': '1000.0',
    '1,5': null,
    '1_000': null,
    NaN: null,
    '12345678901234567890': null,
  });
  await expectReadings((x) => readNumber(x, 'decimal comma'), { '12,5': '12.5', '1.250': null });
});

test('an exact number is never rounded', async () => {
  await expectReadings((x) => readExact(x, 'integer', 0), {
    '007': '7',
    '3.0': '3',
    1.5: null,
    '0x10': null,
    2147483648: null,
  });
  await expectReadings((x) => readExact(x, 'decimal(4, 2)', 2), {
    '1.250': '1.25',
    1.255: null,
    100: null,
  });
});
