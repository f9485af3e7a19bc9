import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { fuzz } from '../../fuzz/fuzz.ts';
import { needPublicData } from '../../needs.ts';
import { OPEN } from '../../scan/scan.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { jsonLines, leaves, tablesOf } from './json-tables.ts';
import { open, readTable, scanFiles } from './open.ts';

const data = needPublicData();
test('objects become dotted fields, and arrays tables that lead to their parent', async () => {
  const records = [
    { id: 'a', home: { city: 'Ghent' }, visits: [{ day: 1, codes: ['x', 'y'] }, { day: 2 }] },
    { id: 'b', visits: { day: 3, codes: 'z' }, tags: [] },
  ];
  expect(await tablesOf(jsonLines(records))).toEqual({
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
  ['lines with CRLF, blanks and a BOM', `\ufeff${jsonLines(PEOPLE).replace('\n', '\r\n\r\n')}\r\n`],
  ['UTF-16', iconv.encode(jsonLines(PEOPLE), 'utf-16')],
  ['Windows-1252', iconv.encode(jsonLines(PEOPLE), 'windows-1252')],
  ['gzip', gzipSync(jsonLines(PEOPLE)), 'X.JSONL.GZ'],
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

test('every value of any records lands in one cell, and the row counts hold', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 'v1', 'v2', 'v3'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'A', 'a.b', '', '12345', '_id'), tie('value')),
    ),
  }));
  await fuzz(60, fc.array(value, { maxLength: 4 }), async (records) => {
    const engine = await open(scratchFolder({ 'x.json': jsonLines(records) }));
    const cells = [];
    for (const { name } of await engine.listTables()) {
      const { rows } = await readTable(engine, name);
      expect(rows).toHaveLength(await engine.countRows(name));
      cells.push(...rows.flat().filter((cell) => /^v\d/.test(cell)));
    }
    expect(cells.sort()).toEqual(leaves(records).sort());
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
