import { expect, test } from 'vitest';
import { csvOf } from '../csv.ts';
import { load } from '../load/load-files.ts';
import { scan } from './scan.ts';

const two = (number) => String(number).padStart(2, '0');
const padded = (number) => String(number).padStart(2);

function partsOf(moment) {
  const [, day, month, year, hour, minute] = moment.toUTCString().split(/[ :]/);
  const iso = moment.toISOString().slice(0, 19).replace('T', ' ');
  const half = hour < 12 ? 'AM' : 'PM';
  const oracle = `${day}-${month.toUpperCase()}-`;
  return { day, month, year, hour, minute, iso, half, oracle, ofTwelve: hour % 12 || 12 };
}

const SPELLINGS = {
  clean: (it) => it.iso,
  sqlPlus: (it) =>
    `${it.oracle}${it.year.slice(2)} ${two(it.ofTwelve)}.${it.minute}.00.000000 ${it.half}`,
  oracleZone: (it) =>
    `${it.oracle}${it.year} ${two(it.ofTwelve)}.${it.minute}.00.000000000 ${it.half} -05:00`,
  oracleDate: (it) => `${it.oracle}${it.year} ${it.hour}:${it.minute}:00`,
  oracleDots: (it) => `${it.oracle}${it.year} ${it.hour}.${it.minute}.00`,
  oracleGerman: (it) =>
    `${it.day}.${it.iso.slice(5, 7)}.${it.year} ${it.hour}:${it.minute}:00,000000000`,
  datetime2: (it) => `${it.iso}.0000000`,
  datetimeoffset: (it) => `${it.iso}.0000000 +01:00`,
  style100: (it) =>
    `${it.month} ${padded(+it.day)} ${it.year} ${padded(it.ofTwelve)}:${it.minute}${it.half}`,
  style109: (it) =>
    `${it.month} ${padded(+it.day)} ${it.year} ${padded(it.ofTwelve)}:${it.minute}:00:000${it.half}`,
  style113: (it) => `${it.day} ${it.month} ${it.year} ${it.hour}:${it.minute}:00:000`,
};
const NAMES = Object.keys(SPELLINGS);
const each = (value) => Object.fromEntries(NAMES.map((name) => [name, value(name)]));

const ROWS = Array.from({ length: 96 }, (_, n) => ({
  seen: partsOf(new Date(Date.UTC(2024, 0, 1 + 3 * n, n % 24, n % 60))),
  born: partsOf(new Date(Date.UTC(1935 + (n % 60), n % 12, 1 + (n % 28)))),
}));

/** `xq` is a birth date that only its values give away. */
const fileOf = (spell) =>
  csvOf(ROWS.map(({ seen, born }) => ({ seen: spell(seen), dob: spell(born), xq: spell(born) })));
const FILES = Object.fromEntries(NAMES.map((name) => [`${name}.csv`, fileOf(SPELLINGS[name])]));

test('timestamps as Oracle and SQL Server export them scan and load as clean ones', async () => {
  const scanned = await scan(FILES, { CALCULATE_NUMERIC_STATS: 'yes', MIN_CELL_COUNT: '1' });
  const field = (name, spelling) => scanned.field(name, `${spelling}.csv`);
  const { statistics } = field('seen', 'clean');
  expect(statistics.min.value).toMatch(/^2024-01-01/);
  for (const spelling of NAMES) {
    expect.soft(field('seen', spelling), spelling).toMatchObject({ type: 'DATETIME', statistics });
    for (const birth of [field('dob', spelling), field('xq', spelling)]) {
      expect.soft([birth.values.length, birth.statistics], spelling).toEqual([0, undefined]);
    }
  }
  expect(scanned.warnings).toEqual([expect.stringMatching(/^sqlPlus.csv: seen .*1969 to 2068/)]);

  const fields = NAMES.map((name) => {
    const { type, format } = field('seen', name);
    return { name, type, format: format.includes('YYYY') ? format : `${format} from 1930` };
  });
  const spec = {
    tables: { t: each(() => 'datetime') },
    source: [{ name: 's.csv', fields }],
    mappings: [{ from: 's.csv', to: 't', fields: each((name) => name) }],
  };
  const source = csvOf(ROWS.map(({ seen }) => each((name) => SPELLINGS[name](seen))));
  const { rows } = await load(spec, { 's.csv': source });
  const loaded = rows('t').sort((a, b) => a.clean.localeCompare(b.clean));
  expect(loaded).toEqual(ROWS.map(({ seen }) => each(() => seen.iso)));
});
