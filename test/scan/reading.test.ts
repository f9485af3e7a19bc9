import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { findLayout } from '../../engines/delimited/layout.ts';
import { dataFile } from '../../engines/files/list-files.ts';
import { csv } from '../csv.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { OPEN, scan, unpackedText } from './scan.ts';

const ROWS = [
  ['id', 'town', 'visited'],
  ['1', 'Müllheim', '2020-01-31'],
  ['2', 'Möllheim', '2020-02-01'],
  ['3', 'Bœuf – l’île', '2020-02-01'],
];
const lines = (delimiter = ',') => ROWS.map((row) => row.join(delimiter));
const CLEAN = `${lines().join('\n')}\n`;
const DASHES = '--,----,-------';
const UNDERLINED = CLEAN.replace('\n', `\n${DASHES}\n`);
const profileOf = ({ rows, rowsChecked, fields }) => ({ rows, rowsChecked, fields });

describe('a file as users save it gives the profile of the clean one', () => {
  test.each([
    ['a byte order mark', `\uFEFF${CLEAN}`],
    ['CRLF', lines().join('\r\n')],
    ['CR', lines().join('\r')],
    ['mixed line ends', CLEAN.replace('31\n', '31\r\n')],
    ['Windows-1252', iconv.encode(CLEAN, 'windows-1252'), /WINDOWS-1252/],
    ['UTF-16LE', iconv.encode(`\uFEFF${CLEAN}`, 'utf-16le'), /UTF-16/],
    ['UTF-16BE', iconv.encode(`\uFEFF${CLEAN}`, 'utf-16be'), /UTF-16/],
    ['UTF-16 without a byte order mark', iconv.encode(CLEAN, 'utf-16le'), /UTF-16/],
    ['semicolons', lines(';').join('\n'), /semicolons/],
    ['tabs', lines('\t').join('\n'), /tabs/],
    ['a sep= line', `sep=;\n${lines(';').join('\n')}`, /semicolons/],
    ['a title', `Visits, by town\n\n${CLEAN}`, /starts on line 3/],
    ['a padded title', `Visits,,\nExported,2024-01-31,\n,,\n${CLEAN}`, /starts on line 4/],
    ['blank rows', CLEAN.replace('\n2', '\n\n,,\n , , \n2'), /nothing in any field/],
    ['a separator at the end of each line', CLEAN.replaceAll('\n', ',\n')],
    ['a separator at the end of each row', CLEAN.replace(/\d\n/g, (end) => `${end[0]},\n`)],
    ['a space after each separator', lines(', ').join('\n'), /space after/],
    ['quotes on everything', ROWS.map((row) => row.map((it) => `"${it}"`)).join('\n')],
    ['two files joined', CLEAN.replace('\n3', `\n${lines()[0]}\n3`), /header comes again/],
    ['those with byte order marks', CLEAN.replace('\n3', `\n\uFEFF${lines()[0]}\n3`), /line 4/],
    ['dashes under the header', UNDERLINED, /dashes/],
    ['what sqlcmd prints', `${UNDERLINED}\n(3 rows affected)\n`, /SQL client.*line 7/],
    ['what psql prints', `${lines('|').join('\n')}\n(3 rows)\n`, /SQL client.*line 5/],
    [
      'the pages that SQL*Plus prints',
      `SQL> select * from visits;\n\n${UNDERLINED.replace('\n3', `\n\n${lines()[0]}\n${DASHES}\n3`)}\n3 rows selected.\n\nSQL> spool off\n`,
      /SQL client.*lines 12, 14/,
    ],
    ['a padded header', CLEAN.replace('id,town', ' id ,town ')],
  ])('%s', async (_, content, note) => {
    const files = { 'clean.csv': CLEAN, 'saved.csv': content, 'saved.csv.gz': gzipSync(content) };
    const { table } = await scan(files, OPEN);
    expect(table('clean.csv').fields[1].values.map(({ value }) => value)).toContain('Bœuf – l’île');
    expect(profileOf(table('saved.csv'))).toEqual(profileOf(table('clean.csv')));
    expect(profileOf(table('saved.csv.gz'))).toEqual(profileOf(table('clean.csv')));
    if (note) expect(table('saved.csv').notes.join()).toMatch(note);
  });
});

test('bytes that are not in the given encoding, and quotes that may join rows, are named', async () => {
  const files = {
    'a.csv': iconv.encode(CLEAN, 'windows-1252'),
    'b.csv': 'id,size\n1,"5 in\n2,x\n3,6 in"\n',
  };
  expect((await scan(files, { ENCODING: 'utf8' })).warnings).toEqual([
    expect.stringMatching(/^a.csv: 3 rows with bytes that are not/),
    expect.stringMatching(/^b.csv: Quotes join lines .*line 2/),
  ]);
});

test('a note whose lines have as many commas as a row is not taken for joined rows', async () => {
  const files = { 'a.csv': 'id,note\n1,"Fever\nRest, then review"\n2,"Well"\n' };
  const { warnings, tables } = await scan(files);
  expect([warnings, tables[0].rows]).toEqual([[], 2]);
});

test('a quote that never closes in the header of a long file is part of a name', async () => {
  const folder = scratchFolder({ 'a.csv': `id,"size\n${'1,2\n'.repeat(50_000)}` });
  const { fields } = await findLayout(dataFile(join(folder, 'a.csv')), {});
  expect(fields).toEqual(['id', '"size']);
});

test('a workbook that is named like a text file is refused', async () => {
  const { path } = await scan({ 'a.csv': CLEAN });
  await expect(scan({ 'a.csv': readFileSync(path) })).rejects.toThrow('a.csv is not text');
});

test('every record is read as written', async () => {
  const text = 'id,said\n1,"two\nlines"\n2,"a ""b"""\n3,5\'11"\n4,C:\\\n5,"open\n6,last\n';
  const { counts, tables } = await scan({ 'a.csv': text }, OPEN);
  expect(tables[0].rows).toBe(6);
  expect(Object.keys(counts('said')).sort()).toEqual(
    ['"open', '5\'11"', 'C:\\', 'a "b"', 'last', 'two\nlines'].sort(),
  );
});

test('null words, spaces and letter case are listed as written', async () => {
  const { counts, field } = await scan(
    { 'a.csv': 'id,sex\n1,NA\n2,NULL\n3, M \n4,m\n5,M\n6,\n7, \n' },
    OPEN,
  );
  expect(counts('sex')).toEqual({ NA: 1, NULL: 1, ' M ': 1, m: 1, M: 1, '': 1, ' ': 1 });
  expect(field('sex').fractionEmpty).toBe(2 / 7);
});

test('short and long rows are counted, and their lines named without their content', async () => {
  const text = 'id,a,b\n1,x,y\n2,secret\n3,"x\nx",y\n4,x,y,secret\n5,x,y\n';
  const { tables, warnings, path } = await scan({ 'a.csv': text }, OPEN);
  expect(tables[0]).toMatchObject({ rows: 5, rowsChecked: 3 });
  expect(tables[0].notes.join()).toContain('lines 3, 6');
  expect(warnings.join()).toMatch(/a\.csv: 2 rows .* \(lines 3, 6\)/);
  expect(unpackedText(path) + warnings).not.toContain('secret');
});

test('rows whose writer leaves off empty last fields are read', async () => {
  const { counts, tables } = await scan({ 'a.csv': 'id,a,b\n1,x,y\n2,x\n3\n4,x,y\n5,x,y\n' }, OPEN);
  expect(counts('b')).toEqual({ y: 3, '': 2 });
  expect(tables[0].notes.join()).toContain('lines 3, 4');
});

test('what is irregular only far into a file is found there', async () => {
  const rows = csv('id,town,', 40_000, (index) => `${index},Bonn,`);
  const content = iconv.encode(`${rows}1,Müllheim – Süd,late\n2\n`, 'windows-1252');
  const { tables, counts } = await scan({ 'a.csv': content }, OPEN);
  expect(tables[0]).toMatchObject({ rows: 40_002, rowsChecked: 40_001 });
  expect(counts('town')).toEqual({ Bonn: 40_000, 'Müllheim – Süd': 1 });
  expect(counts('column_3').late).toBe(1);
});

test('* finds every kind of data file, also an empty one and a header alone', async () => {
  const { tables } = await scan({
    'a.CSV': CLEAN,
    'b.tsv': lines('\t').join('\n'),
    'c.txt': CLEAN,
    'd.csv.gz': gzipSync(CLEAN),
    'e[1].csv': CLEAN,
    'empty.csv': '',
    'header.csv': 'id,town\n',
    'notes.pdf': 'no',
  });
  expect(tables.map(({ name, rows, fields }) => [name, rows, fields.length])).toEqual([
    ['a.CSV', 3, 3],
    ['b.tsv', 3, 3],
    ['c.txt', 3, 3],
    ['d.csv.gz', 3, 3],
    ['e[1].csv', 3, 3],
    ['empty.csv', 0, 0],
    ['header.csv', 0, 2],
  ]);
  expect(tables.at(-1).fields[0]).toMatchObject({
    type: 'EMPTY',
    fractionEmpty: 1,
    uniqueCount: 0,
  });
});

test('repeated and empty names become distinct, each with its own values', async () => {
  const { tables } = await scan({ 'a.csv': 'code,Code,,Frequency,code_2\na,b,c,d,e\n' }, OPEN);
  expect(tables[0].fields.map(({ name, values }) => [name, values[0].value])).toEqual([
    ['code', 'a'],
    ['Code_3', 'b'],
    ['column_3', 'c'],
    ['Frequency', 'd'],
    ['code_2', 'e'],
  ]);
});

test('a table that cannot be read fails alone', async () => {
  const packed = gzipSync(csv('id,n', 50_000, (index) => `${index},${(index * 7919) % 10_007}`));
  const { failures, table } = await scan({
    'cut.csv.gz': packed.subarray(0, -5000),
    'good.csv': CLEAN,
    'wider.csv': 'id,name\n1,a,b\n2,a,b\n',
  });
  expect(failures).toEqual([
    expect.stringContaining('cut short'),
    expect.stringContaining('No row'),
  ]);
  expect(table('good.csv').rows).toBe(3);
  expect(table('cut.csv.gz').notes.join()).toContain('Not scanned');
});

test('any table that is written as CSV comes back with its exact frequencies', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab1é😀,;" \t\n\r\\'), maxLength: 4 });
  const row = fc.tuple(fc.nat(3).map(String), cell, cell);
  const tables = fc.sample(fc.array(row, { minLength: 1, maxLength: 12 }), {
    seed: 1,
    numRuns: 60,
  });
  const quoted = (text) => (/[,"\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const files = tables.flatMap((rows, index) => {
    const text = csv('id,first_value,second_value', rows.length, (at) => rows[at].map(quoted));
    // A small file is split by us. DuckDB reads a packed one: as it is, or from a copy if titled.
    return [
      [`${index}.csv`, text],
      [`${index}.csv.gz`, gzipSync(text)],
      [`${index}.txt.gz`, gzipSync(`Title\n${text}`)],
    ];
  });

  const { counts, warnings } = await scan(Object.fromEntries(files), OPEN);
  expect(warnings.filter((warning) => !/starts on line 2|Quotes join/.test(warning))).toEqual([]);
  for (const [index, rows] of tables.entries()) {
    for (const [at, name] of ['id', 'first_value', 'second_value'].entries()) {
      const expected = {};
      for (const cells of rows) expected[cells[at]] = (expected[cells[at]] ?? 0) + 1;
      for (const ending of ['csv', 'csv.gz', 'txt.gz']) {
        expect(counts(name, `${index}.${ending}`)).toEqual(expected);
      }
    }
  }
});

describe('megabytes of notes, whose lines could be taken for rows, are read', () => {
  // DuckDB shares a file among its threads from 8 MB on.
  const note = `${'seen, well. '.repeat(300)}\nseen,well`;
  const rows = Array.from({ length: 2600 }, (_, n) => [String(n), note]);

  test.each([0, 5000])('from a file, after %i rows without a note', async (before) => {
    const all = [...Array(before).fill('0,none'), ...rows.map(([n]) => `${n},"${note}"`)];
    const { tables, field } = await scan({ 'a.csv': csv('id,said', all.length, (n) => all[n]) });
    expect(tables[0].rowsChecked).toBe(all.length);
    expect(field('said').maxLength).toBe(note.length);
  });

  test('from any other source', async () => {
    const text = rows.map(([id, said]) => JSON.stringify({ id, note: said })).join('\n');
    const { tables, field } = await scan({ 'a.jsonl': text }, { DATA_TYPE: 'JSON' });
    expect([tables[0].rowsChecked, field('note').maxLength]).toEqual([rows.length, note.length]);
  });
});

test.each(['', '\uFEFF'])(
  'a header that comes again far down a large file is no row',
  async (mark) => {
    const part = csv('id,day', 40_000, (n) => `${n},2020-01-31`);
    const { tables, field } = await scan({ 'a.csv': part + mark + part });
    expect([tables[0].rows, field('day').type]).toEqual([80_000, 'DATE']);
    expect(tables[0].notes.join()).toContain('line 40002');
  },
);

test.each([
  ['id^sex\n1^F\n2^M\n', 'DELIMITER'],
  ['id  sex\n1   F\n2   M\n', 'DELIMITER'],
  ['"id,sex"\n"1,F"\n"2,M"\n', 'DELIMITER'],
  ['id,weight\nno,kg\n1,70\n2,81\n3,64\n', 'Line 2 reads like units or a second header'],
])('the notes on %j name what is amiss', async (content, note) => {
  expect((await scan({ 'a.csv': content })).tables[0].notes.join()).toContain(note);
});
