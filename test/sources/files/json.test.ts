import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { JsonParser } from '../../../engines/json/parse.ts';
import { needPublicData } from '../../needs.ts';
import { OPEN, unpackedText } from '../../scan/scan.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { open, readAll, readTable, scanFiles } from './open.ts';

const data = needPublicData();
const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Each table as lines of text, the first with its field names. */
async function tablesOf(content, name = 'x.json') {
  const tables = await readAll(scratchFolder({ [name]: content }), { MIN_CELL_COUNT: '1' });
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
  ['['.repeat(101), 'Line 1 of x.json has more than 100 levels, the limit for nesting.'],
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
  await fc.assert(property, { seed: 1, numRuns: 60 * Number(process.env.WARREN_FUZZ ?? 1) });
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

describe('a key that too few people have is not shown', () => {
  const SEEN = { seen: { qzsmith: 1 } };
  const withKey = (isWith, record) => ({ ...record, systolic: 120, ...(isWith && SEEN) });

  test.each([
    ['a lone map', [{ qzsmith: 70, qzlee: 82 }]],
    ['a key in every record', listOf(3, () => ({ weights: { qzsmith: 70 } }))],
    ['a key beside fields', listOf(60, (at) => ({ n: 1, ...(at < 24 && { qzsmith: null }) }))],
    ['the name of a list', [{ qzsmith: listOf(40, () => ({ dose: 1 })), total: 40 }]],
    ["one person's many records", listOf(60, (at) => ({ patient_id: at % 3, ...SEEN }))],
    ["one person's many items", listOf(30, (at) => ({ visits: at ? [] : listOf(40, () => SEEN) }))],
    ['records that have a name', listOf(60, (at) => ({ last_name: `N${at % 3}`, ...SEEN }))],
  ])('%s', async (_, records) => {
    const { path, warnings } = await scanFiles({ 'x.json': lines(records) });
    expect(unpackedText(path) + warnings.join()).not.toContain('qz');
  });

  test.each([
    ['records', lines],
    ['a wrapper', (records) => JSON.stringify({ kohorte: records })],
    ['a record of its own', (records) => JSON.stringify({ id: 'export', kohorte: records })],
  ])('in %s, 25 people are enough, and 24 are not', async (_, write) => {
    const fieldsWith = async (people) => {
      const records = listOf(30, (at) => withKey(at < people, { patient_id: at }));
      const tables = await readAll(scratchFolder({ 'x.json': write(records) }));
      return Object.values(tables).at(-1).fields.slice(-2);
    };
    expect(await fieldsWith(25)).toEqual(['systolic', 'seen.qzsmith']);
    expect(await fieldsWith(24)).toEqual(['systolic', 'column_3.column_1']);
  });

  test('common words and the person key stay, and the note names the way to see all', async () => {
    const records = listOf(90, (at) => ({ lopnr: at % 3, birthDate: '', systolic: 120 }));
    const files = { 'x.json': lines(records) };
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
  const { field } = await scanFiles({ 'x.json': lines(listOf(30, () => ({ codes: ['a'] }))) });
  expect(field('_parent_id', 'x.codes').disclosure.reason).toMatch(/^Record number/);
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
