import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { JsonParser } from '../../engines/json/parse.ts';
import { needPublicData } from '../needs.ts';
import { OPEN, unpackedText } from '../scan/scan.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { open, readAll, readTable, scanFiles } from './open.ts';

const data = needPublicData();
const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Each table as lines of text, the first with its field names. */
async function tablesOf(content, name = 'x.json') {
  const tables = await readAll(scratchFolder({ [name]: content }));
  return Object.fromEntries(
    Object.entries(tables).map(([table, { fields, rows }]) => [
      table,
      [fields, ...rows].map((row) => row.join('|')),
    ]),
  );
}

test('objects become dotted fields, and arrays tables that lead to their parent', async () => {
  const records = [
    { id: 'a', home: { city: 'Ghent' }, visits: [{ day: 1, codes: ['x', 'y'] }, { day: 2 }] },
    { id: 'b', visits: { day: 3, codes: 'z' }, tags: [] },
  ];
  expect(await tablesOf(lines(records))).toEqual({
    'x.json': ['id|home.city|tags|_id', 'a|Ghent||1', 'b|||2'],
    'x.visits': ['_parent_id|day|_id', '1|1|1', '1|2|2', '2|3|3'],
    'x.visits.codes': ['_parent_id|codes', '1|x', '1|y', '3|z'],
  });
});

test('numbers stay as they are written', async () => {
  const { 'x.json': table } = await tablesOf('[12345678901234567890, 1.50, -0, 1E+3, NaN, true]');
  expect(table).toEqual(['value', '12345678901234567890', '1.50', '-0', '1E+3', 'NaN', 'true']);
});

const PEOPLE = [
  { id: 1, town: 'Liège' },
  { id: 2, town: 'Malmö' },
];

test.each([
  ['an array', JSON.stringify(PEOPLE, null, 2)],
  ['a wrapped array', JSON.stringify({ data: PEOPLE })],
  ['lines with CRLF, blanks and a BOM', `\ufeff${lines(PEOPLE).replace('\n', '\r\n\r\n')}\r\n`],
  ['UTF-16', iconv.encode(lines(PEOPLE), 'utf-16')],
  ['Windows-1252', iconv.encode(lines(PEOPLE), 'windows-1252')],
  ['gzip', gzipSync(lines(PEOPLE)), 'X.JSONL.GZ'],
])('%s gives the same table', async (_, content, name = 'x.json') => {
  expect(await tablesOf(content, name)).toEqual({ [name]: ['id|town', '1|Liège', '2|Malmö'] });
});

test.each([
  ['{"a":1}\n{"a":Maria}', 'Line 2 of x.json is not valid JSON.'],
  ['{"a":1\n{"a":"Maria"}', 'Line 2 of x.json is not valid JSON.'],
  ['{"a":"Maria\\x"}', 'Line 1 of x.json is not valid JSON.'],
  ['[1,\n2}', 'Line 2 of x.json is not valid JSON.'],
  ['{"a":1}\n\n{"a":"Maria', 'Line 3 of x.json ends within a value: the file was cut off.'],
  ['['.repeat(101), 'Line 1 of x.json is nested more than 100 deep, the limit.'],
])('%j is refused by its line', async (content, message) => {
  const error = await tablesOf(content).catch((it) => it);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain('Maria');
});

function leaves(value) {
  if (value === null) return [];
  return typeof value === 'object' ? Object.values(value).flatMap(leaves) : [String(value)];
}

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

test('every value of any records lands in one cell, and the row counts hold', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 'v1', 'v2', 'v3'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'A', 'a.b', '', '12345', '_id'), tie('value')),
    ),
  }));
  const property = fc.asyncProperty(fc.array(value, { maxLength: 4 }), async (records) => {
    const engine = await open(scratchFolder({ 'x.json': lines(records) }));
    const cells = [];
    for (const { name } of await engine.listTables()) {
      const { rows } = await readTable(engine, name);
      expect(rows).toHaveLength(await engine.countRows(name));
      cells.push(...rows.flat().filter((cell) => /^v\d/.test(cell)));
    }
    expect(cells.sort()).toEqual(leaves(records).sort());
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.WARREN_FUZZ_RUNS ?? 60) });
});

describe('keys that are data never become names', () => {
  const keyed = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));
  const logins = (count) =>
    listOf(count, (at) => `qz${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`);
  const RECORD = { sex: 'F', year: 1970 };

  test.each([
    ['record numbers', ['8831207', '8831208'], (keys) => [keyed(keys, RECORD)]],
    ['a lone UUID', ['287be17c-30a7-4482-8816-e2382ec502f1'], (keys) => [keyed(keys, RECORD)]],
    ['dates', ['1961-03-04'], (keys) => listOf(40, (id) => ({ id, weight: keyed(keys, 70) }))],
    ['an email address', ['qz@example.org'], (keys) => [{ a: 1, b: 2, c: 3, ...keyed(keys, 1) }]],
    ['full names', ['Maria Garcia', 'Zebedee Quill'], (keys) => [{ weights: keyed(keys, 70) }]],
    ['family names', ['Garcia', 'Smith', 'Quill'], (keys) => [keyed(keys, 70)]],
    ['logins over records', logins(2), (keys) => [{ users: keyed(keys, RECORD) }]],
    ['logins over lists', logins(3), (keys) => [keyed(keys, [RECORD])]],
    ['thousands of logins', logins(2500), (keys) => [keyed(keys, RECORD)]],
    ['many logins over numbers', logins(150), (keys) => [keyed(keys, 70)]],
    ['a login in each record', logins(3), (keys) => keys.map((key) => ({ by: { [key]: 1 } }))],
    ['logins that repeat', logins(9), (keys) => listOf(90, (at) => ({ [keys[at % 9]]: 1 }))],
    ['logins beside fields', logins(40), (keys) => keys.map((key) => ({ n: 1, [key]: true }))],
  ])('%s', async (_, keys, records) => {
    const tables = await tablesOf(lines(records(keys)));
    const names = Object.entries(tables).flatMap(([name, [fields]]) => [name, fields]);
    const values = Object.values(tables).flatMap((table) => table.slice(1).join('|').split('|'));
    expect(keys.filter((key) => names.join().includes(key))).toEqual([]);
    expect(keys.filter((key) => !values.includes(key))).toEqual([]);
  });

  test('but field names stay, also rare ones and those with digits', async () => {
    const record = { icd10: 1, hba1c: 1, cost_2019: 1, home: { zip: 1 }, work: { zip: 2 } };
    const tables = await tablesOf(lines([record, record, { ...record, deceased: true }]));
    expect(tables['x.json'][0]).toBe('icd10|hba1c|cost_2019|home.zip|work.zip|deceased');
  });
});

describe('people are counted through arrays', () => {
  // One patient has all 40 visits with the rare code.
  const visits = (at) =>
    listOf(at === 0 ? 40 : 1, () => ({ codes: [at === 0 ? 'rare' : 'usual'] }));

  test.each([
    ['with a person key', lines(listOf(31, (at) => ({ patient_id: at, visits: visits(at) })))],
    ['without any key', lines(listOf(31, (at) => ({ sex: 'F', visits: visits(at) })))],
    [
      'under ids as keys',
      JSON.stringify({ ...listOf(31, (at) => ({ sex: 'F', visits: visits(at) })) }),
    ],
    [
      'in a wrapper',
      JSON.stringify({ total: 31, data: listOf(31, (at) => ({ visits: visits(at) })) }),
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

test('an empty file is listed, with no rows', async () => {
  const { tables } = await scanFiles({ 'a.json': '', 'b.json': '[]' });
  expect(tables.map(({ name, rows }) => [name, rows])).toEqual([
    ['a.json', 0],
    ['b.json', 0],
  ]);
});

test.skipIf(!data)("OpenSRP's events give the counts that JSON.parse does", async () => {
  const path = join(data, 'opensrp/event.ndjson');
  const events = readFileSync(path, 'utf8').trim().split('\n').map(JSON.parse);
  const expected = {};
  for (const { fieldType = '' } of events.flatMap(({ obs = [] }) => obs)) {
    expected[fieldType] = (expected[fieldType] ?? 0) + 1;
  }
  const { counts, table } = await scanFiles(path, OPEN);
  expect(table('event.ndjson').rows).toBe(events.length);
  expect(counts('fieldType', 'event.obs')).toEqual(expected);
});
