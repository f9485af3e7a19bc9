import times from 'es-toolkit/compat/times';
import { describe, expect, test } from 'vitest';
import { unpackedText } from '../scan/scan.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { jsonLines, tablesOf } from '../sources/files/json-tables.ts';
import { readAll, scanFiles } from '../sources/files/open.ts';

describe('keys that are data never become names', () => {
  const keyed = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));
  const logins = (count) =>
    times(count, (at) => `qz${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`);
  const RECORD = { sex: 'F', year: 1970 };

  test.each([
    ['record numbers', ['8831207', '8831208'], (keys) => [keyed(keys, RECORD)]],
    ['a lone UUID', ['287be17c-30a7-4482-8816-e2382ec502f1'], (keys) => [keyed(keys, RECORD)]],
    ['dates', ['1961-03-04'], (keys) => times(40, (id) => ({ id, weight: keyed(keys, 70) }))],
    ['an email address', ['qz@example.org'], (keys) => [{ a: 1, b: 2, c: 3, ...keyed(keys, 1) }]],
    ['full names', ['Maria Garcia', 'Zebedee Quill'], (keys) => [{ weights: keyed(keys, 70) }]],
    ['family names', ['Garcia', 'Smith', 'Quill'], (keys) => [keyed(keys, 70)]],
    ['logins over records', logins(2), (keys) => [{ users: keyed(keys, RECORD) }]],
    ['logins over lists', logins(3), (keys) => [keyed(keys, [RECORD])]],
    ['thousands of logins', logins(2500), (keys) => [keyed(keys, RECORD)]],
    ['many logins over numbers', logins(150), (keys) => [keyed(keys, 70)]],
    ['a login in each record', logins(3), (keys) => keys.map((key) => ({ by: { [key]: 1 } }))],
    ['logins that repeat', logins(9), (keys) => times(90, (at) => ({ [keys[at % 9]]: 1 }))],
    ['logins beside fields', logins(40), (keys) => keys.map((key) => ({ n: 1, [key]: true }))],
  ])('%s', async (_, keys, records) => {
    const tables = await tablesOf(jsonLines(records(keys)));
    const names = Object.entries(tables).flatMap(([name, [fields]]) => [name, fields]);
    const values = Object.values(tables).flatMap((table) => table.slice(1).join('|').split('|'));
    expect(keys.filter((key) => names.join().includes(key))).toEqual([]);
    expect(keys.filter((key) => !values.includes(key))).toEqual([]);
  });

  test('field names stay, also rare ones and those with digits', async () => {
    const record = { icd10: 1, hba1c: 1, cost_2019: 1, home: { zip: 1 }, work: { zip: 2 } };
    const tables = await tablesOf(jsonLines([record, record, { ...record, deceased: true }]));
    expect(tables['x.json'][0]).toBe('icd10|hba1c|cost_2019|home.zip|work.zip|deceased');
  });
});

describe('a key that too few people have is not shown', () => {
  const SEEN = { seen: { qzsmith: 1 } };
  const withKey = (isWith, record) => ({ ...record, systolic: 120, ...(isWith && SEEN) });

  test.each([
    ['a lone map', [{ qzsmith: 70, qzlee: 82 }]],
    ['a key in every record', times(3, () => ({ weights: { qzsmith: 70 } }))],
    ['a key beside fields', times(60, (at) => ({ n: 1, ...(at < 24 && { qzsmith: null }) }))],
    ['the name of a list', [{ qzsmith: times(40, () => ({ dose: 1 })), total: 40 }]],
    ["one person's many records", times(60, (at) => ({ patient_id: at % 3, ...SEEN }))],
    ["one person's many items", times(30, (at) => ({ visits: at ? [] : times(40, () => SEEN) }))],
    ['records that have a name', times(60, (at) => ({ last_name: `N${at % 3}`, ...SEEN }))],
  ])('%s', async (_, records) => {
    const { path, warnings } = await scanFiles({ 'x.json': jsonLines(records) });
    expect(unpackedText(path) + warnings.join()).not.toContain('qz');
  });

  test.each([
    ['records', jsonLines],
    ['a wrapper', (records) => JSON.stringify({ kohorte: records })],
    ['a record of its own', (records) => JSON.stringify({ id: 'export', kohorte: records })],
  ])('in %s, 25 people are enough, and 24 are not', async (_, write) => {
    const fieldsWith = async (people) => {
      const records = times(30, (at) => withKey(at < people, { patient_id: at }));
      const tables = await readAll(scratchFolder({ 'x.json': write(records) }));
      return Object.values(tables).at(-1).fields.slice(-2);
    };
    expect(await fieldsWith(25)).toEqual(['systolic', 'seen.qzsmith']);
    expect(await fieldsWith(24)).toEqual(['systolic', 'column_3.column_1']);
  });

  test('common words and the person key stay, and the note names the way to see all', async () => {
    const records = times(90, (at) => ({ lopnr: at % 3, birthDate: '', systolic: 120 }));
    const files = { 'x.json': jsonLines(records) };
    const { tables, counts } = await scanFiles(files);
    expect(tables[0].fields.map(({ name }) => name)).toEqual(['lopnr', 'birthDate', 'column_3']);
    expect(counts('column_3')).toEqual({});
    expect(tables[0].notes.join()).toContain('add x.* to PUBLIC_TABLES');
    expect((await scanFiles(files, { PUBLIC_TABLES: 'x.*' })).counts('systolic')).toEqual({
      120: 90,
    });
  });
});

test('the number of the row that holds an item is a record number', async () => {
  const { field } = await scanFiles({ 'x.json': jsonLines(times(30, () => ({ codes: ['a'] }))) });
  expect(field('_parent_id', 'x.codes').disclosure.reason).toMatch(/^Record number/);
});

describe('people are counted through arrays', () => {
  // One patient has all 40 visits with the rare code.
  const visits = (at) => times(at === 0 ? 40 : 1, () => ({ codes: [at === 0 ? 'rare' : 'usual'] }));

  test.each([
    ['with a person key', jsonLines(times(31, (at) => ({ patient_id: at, visits: visits(at) })))],
    ['without any key', jsonLines(times(31, (at) => ({ sex: 'F', visits: visits(at) })))],
    [
      'under ids as keys',
      JSON.stringify({ ...times(31, (at) => ({ sex: 'F', visits: visits(at) })) }),
    ],
    [
      'in a wrapper',
      JSON.stringify({ total: 31, data: times(31, (at) => ({ visits: visits(at) })) }),
    ],
  ])('%s', async (_, content) => {
    const { tables, counts } = await scanFiles({ 'x.json': content });
    const { name } = tables.find((table) => table.name.endsWith('codes'));
    expect(counts('codes', name)).toEqual({ usual: 30 });
  });

  test("one patient's own file shows nothing", async () => {
    const record = { birthDate: '1961-03-04', visits: visits(0) };
    const { path } = await scanFiles({ 'x.json': JSON.stringify(record) });
    expect(unpackedText(path)).not.toMatch(/>rare<|1961/);
  });
});
