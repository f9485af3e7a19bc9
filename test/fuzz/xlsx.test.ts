import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openWorkbook } from '../../engines/xlsx/workbook.ts';
import { parseReport } from '../../scanner/read-report/parse-report.ts';
import { workbookBytes } from '../report/workbook-file.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { readAll } from '../sources/files/open.ts';
import { fuzz, ODD_NAMES, slipsIn, unlessRefused } from './fuzz.ts';
import { inlineRow, workbookOf } from './workbook-of.ts';

const escaped = (text) =>
  text.replace(/[&<>\n😀]/gu, (it) => `&#x${it.codePointAt(0).toString(16)};`);
const SPELLINGS = [
  (text) => `<t>${escaped(text)}</t>`,
  (text) => `<t><![CDATA[${text}]]></t>`,
  (text) => `<!-- <si> --><t xml:space="preserve">${escaped(text)}</t><rPh><t>x</t></rPh>`,
  (text) => [...text].map((it) => `<r><rPr><b/></rPr><t>${escaped(it)}</t></r>`).join(''),
];
const FILLERS = 1020;

const rowsOf = async (parts) => (await openWorkbook(await workbookOf(parts), 'x')).rows('a');

test('text reads as written, however it is spelled and wherever it is stored', () => {
  const cell = fc.record({
    text: fc.string({ unit: fc.constantFrom(...'a <&"\né😀', '<si>', '</t>'), minLength: 1 }),
    spell: fc.constantFrom(...SPELLINGS),
    isShared: fc.boolean(),
    column: fc.constantFrom('A', 'b', 'Z', 'AA', 'xfd'),
  });
  const PLACES = { A: 0, b: 1, Z: 25, AA: 26, xfd: 16_383 };
  return fuzz(60, fc.array(cell), async (cells) => {
    // They lie on both sides of the end of the reader's first block.
    const items = cells.map(({ text, spell }) => `<si>${spell(text)}</si>`);
    const rows = cells.map(({ text, spell, isShared, column }, at) => {
      const content = isShared
        ? `t="s"><v>${FILLERS + at}</v>`
        : `t="inlineStr"><is>${spell(text)}</is>`;
      return `<row><c r="${column}${at + 1}" ${content}</c></row>`;
    });
    const read = await rowsOf({
      rows: rows.join(''),
      strings: '<si/>'.repeat(FILLERS) + items.join(''),
    });
    expect(read.map((row) => [row.length - 1, row.at(-1)])).toEqual(
      cells.map(({ column, text }) => [PLACES[column], text]),
    );
  });
});

test.each([
  ['a shared string that is not there', '<c t="s"><v>2048</v></c>'],
  ['no column', '<c r="1"><v>1</v></c>'],
  ['a column past the last', '<c r="AAAA1"><v>1</v></c>'],
  ['the place of another', '<c r="A1"><v>1</v></c><c r="A1"><v>2</v></c>'],
])('a cell with %s is not read as some other', async (_, cell) => {
  const parts = { rows: `<row>${cell}</row>`, strings: '<si><t>a</t></si>' };
  await expect(rowsOf(parts)).rejects.toThrow('damaged');
});

test('a sheet with slips gives a table or a refusal', () => {
  const path = join(scratchFolder(), 'x.xlsx');
  const cells = '<c r="A2" s="1"><v>43831.5</v></c><c t="s"><v>0</v></c><c t="b"><v>1</v></c>';
  const sheet = fc.constant(`${inlineRow('date', 'name', 'id')}<row>${cells}</row>`);
  const pieces = [...'<>/"&9e-', '&#0;', '&#x110000;', '<![CDATA[', '<!--', '<row>', ...ODD_NAMES];
  return fuzz(80, slipsIn(sheet, pieces), async (rows) => {
    writeFileSync(path, await workbookOf({ rows, strings: '<si><t>a</t></si>' }));
    const tables = await unlessRefused(() => readAll(path));
    expect(JSON.stringify(tables ?? {})).not.toMatch(/NaN|Infinity|undefined|native code/);
  });
});

test('a report with any cells opens, or is refused', () => {
  const cell = fc.constantFrom(null, 0, -1, 1e300, 't', 'f', '<10', 'Frequency', ...ODD_NAMES);
  const below = (...header) => fc.array(fc.array(cell)).map((rows) => [header, ...rows]);
  const sheets = fc.record({
    'Field Overview': below('Table', 'Field', 'Type', 'N rows', 'Min', 'Format'),
    'Table Overview': below('Table', 'N rows'),
    t: below('f', 'Frequency'),
    _: below('Key', 'Value'),
  });
  return fuzz(60, sheets, (given) =>
    unlessRefused(async () => {
      const report = await parseReport(workbookBytes(given), 'x');
      for (const { name, fields } of report.overview.tables) {
        expect((await report.table(name)).fields.length).toBeGreaterThanOrEqual(
          Math.min(1, fields.length),
        );
      }
    }),
  );
});
