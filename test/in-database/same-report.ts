import { expect, test } from 'vitest';
import { OPEN, scan } from '../scan/scan.ts';
import { CASES } from '../scan/type-cases.ts';
import { ALL_FORMATS, AWKWARD, SOME_FORMATS } from './tables.ts';

/** What must hold on each database that profiles itself. `source` gives the settings that reach it. */
export function givesTheSameReport(source: () => object, { isSlow = false } = {}) {
  async function scanBothWays(TABLES_TO_SCAN, values = {}) {
    const shared = { ...source(), TABLES_TO_SCAN, CALCULATE_NUMERIC_STATS: 'yes', ...values };
    const there = await scan({}, { ...shared, PROFILE_IN_DATABASE: 'yes' });
    const here = await scan({}, { ...shared, ROWS_PER_TABLE: '-1' });
    expect(there.failures).toEqual([]);
    expect(there.tables).toEqual(here.tables);
    expect(there.warnings).toEqual(here.warnings);
    return there;
  }

  test('types and their statistics are the same', async () => {
    const { tables } = await scanBothWays('cases', OPEN);
    const formats = tables[0].fields.map(({ format }) => format);
    expect(formats).toEqual(CASES.map(([, , format]) => format));
  });

  test('the formats of a date are read the same', async () => {
    const { tables } = await scanBothWays(isSlow ? 'some_formats' : 'all_formats', OPEN);
    expect(tables[0].fields.map(({ format }) => format)).toEqual(
      isSlow ? SOME_FORMATS : ALL_FORMATS,
    );
    expect(tables[0].fields.filter(({ statistics }) => !statistics)).toEqual([]);
  });

  test('awkward text stays as it is, and apart under any collation', async () => {
    const { counts, field } = await scanBothWays('awkward', { REVEAL_FIELDS: '*' });
    const each = Object.fromEntries(AWKWARD.map((value) => [value ?? '', 30]));
    expect(counts("Odd 'name'")).toEqual({ ...each, '': 60 });
    expect(field('photo')).toMatchObject({ maxLength: 6, values: [] });
  });

  test('people are counted, shapes given for what is withheld, and words for what is revealed', async () => {
    const { counts, field } = await scanBothWays('visits, nothing', { REVEAL_FIELDS: '*.note' });
    expect(counts('ward', 'visits')).toEqual({ usual: 710, 'of 25': 250 });
    expect(field('ssn', 'visits').disclosure.shapes).toEqual(['999-99-9999']);
    expect(counts('note', 'visits')).toMatchObject({ seen: 120, écho: 120, οδοσ: 109 });
    expect(Object.keys(counts('note', 'visits')).join()).not.toContain('secret');
    expect(field('cost', 'visits').statistics).toBeDefined();
  });

  test('people are counted through a parent table that is not scanned', async () => {
    const { counts, field } = await scanBothWays('labs');
    expect(field('test').disclosure.counted).toBe('people, by visit_id in visits');
    expect(Object.keys(counts('test')).sort()).toEqual(['Hb', 'K', 'Na']);
  });

  test('a key that no name gives away is found by its values', async () => {
    const { counts, field } = await scanBothWays('tickets');
    expect(field('kind').disclosure.counted).toContain('by holder_id');
    expect(counts('kind')).toEqual({ usual: 850 });
  });

  test('a key is found by how its values behave', async () => {
    const values = { CALCULATE_NUMERIC_STATS: 'no' };
    const tables = ['by_sex', 'in_runs', 'from_one', 'with_rival'];
    const { counts, field } = await scanBothWays(tables.join(), values);
    for (const table of tables) {
      expect(field('kind', table).disclosure.counted).toBe('records, by haige');
      expect(counts('kind', table)).toEqual({ usual: 550 });
    }
  });

  test('a parent that no name gives away is found, and the relationship reported', async () => {
    const { field, table } = await scanBothWays('doses, visits', { CALCULATE_NUMERIC_STATS: 'no' });
    expect(field('given_during').disclosure.counted).toBe('people, by given_during in visits');
    expect(table('doses').relationships).toMatchObject([{ parent: { table: 'visits' } }]);
  });

  test('a field of mixed content is judged by the same examples', async () => {
    const { tables } = await scanBothWays('borderline');
    const isEmail = ({ disclosure }) => disclosure.reason.startsWith('Email');
    expect(tables[0].fields.map(isEmail)).toEqual([false, true, true]);
  });

  test('rows are counted where there is no person key', async () => {
    const { counts } = await scanBothWays('labs', { PERSON_KEY: 'none', MAX_DISTINCT_VALUES: '9' });
    expect(Object.keys(counts('test'))).toContain('of three');
  });
}
