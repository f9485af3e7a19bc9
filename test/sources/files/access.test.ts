import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseProperties } from '../../../engines/access/properties.ts';
import { valueText } from '../../../engines/access/value-text.ts';
import { needProgram, needPublicData } from '../../needs.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { reportAsJson, warren } from '../../warren.ts';
import { open, parseCsv, readAll, readTable } from './open.ts';

const data = needPublicData();
const mdbExport = needProgram('mdb-export');
const access = (name) => join(data, 'access', name);
const output = (program, ...args) => String(spawnSync(program, args).stdout);

describe.skipIf(!data || !mdbExport)('public Access files', () => {
  test.each(data ? readdirSync(access('')) : [])('%s matches mdbtools', async (file) => {
    const tables = await readAll(access(file));
    const names = output('mdb-tables', '-1', access(file)).split('\n').filter(Boolean);
    expect(Object.keys(tables).sort()).toEqual(names.sort());

    for (const name of names) {
      const csv = output(mdbExport, '-T', '%F %T', '-D', '%F %T', access(file), name);
      const [fields, ...rows] = parseCsv(csv);
      const { columns, ...ours } = tables[name];
      // mdbtools writes booleans as 0 and 1, and gives nothing for a 64-bit integer.
      const asTheirs = (value, at) =>
        ({ BOOLEAN: String(Number(value === 'true')), BIGINT: '' })[columns[at].type] ??
        value.replaceAll('\r\n', '\n');
      expect(ours.fields).toEqual(fields);
      expect(ours.rows.map((row) => row.map(asTheirs))).toEqual(rows);
    }
  });

  test('a 64-bit integer is read', async () => {
    expect((await readAll(access('V2016-bigint.accdb'))).Table.rows).toEqual([['1', '42']]);
  });

  test('negative money keeps its sign when a table is read again', async () => {
    const bytes = readFileSync(access('V2007-test.accdb'));
    const stored = Buffer.alloc(8);
    stored.writeBigInt64LE(35_000n);
    bytes.writeBigInt64LE(-35_000n, bytes.lastIndexOf(stored));
    const engine = await open(join(scratchFolder({ 'x.accdb': bytes }), 'x.accdb'));
    for (let time = 0; time < 3; time++) {
      expect((await readTable(engine, 'Table1')).rows[1][7]).toBe('-3.5000');
    }
  });

  test("WhiteRabbit's ini file scans it", () => {
    const ini = `DATA_TYPE = MS Access\nSERVER_LOCATION = ${access('V1997-test.mdb')}
      WORKING_FOLDER = .\nTABLES_TO_SCAN = Table1`;
    const cwd = scratchFolder({ 'a.ini': ini });
    expect(warren(['-ini', 'a.ini'], { cwd }).status).toBe(0);
    const [table] = reportAsJson(join(cwd, 'ScanReport.xlsx')).tables;
    expect(table).toMatchObject({ name: 'Table1', rows: 2 });
    expect(table.fields.map(({ type }) => type).join(' ')).toBe(
      'VARCHAR VARCHAR TINYINT SMALLINT INTEGER DOUBLE DATETIME MONEY BOOLEAN',
    );
  });

  test.each([0, 100, 8192, 200_704])('a file cut off at %i bytes is refused', async (length) => {
    const bytes = readFileSync(access('V2007-test.accdb')).subarray(0, length);
    await expect(readAll(scratchFolder({ 'x.accdb': bytes }))).rejects.toThrow(
      'x.accdb is not an Access database, or it is damaged.',
    );
  });
});

test('single precision has no digits that were never typed', () => {
  expect(valueText(Math.fround(36.6), 'float')).toBe('36.6');
});

test('before 1899 the time of day runs forward', () => {
  // Access stores 06:00 on 29 December 1899 as -1.25.
  const asTheLibraryGivesIt = new Date((-1.25 - 25_569) * 86_400_000);
  expect(valueText(asTheLibraryGivesIt, 'datetime')).toBe('1899-12-29 06:00:00');
});

test("an extended date keeps its year in any machine's zone", () => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => vi.unstubAllEnvs());
  const text = valueText('2020.01.01 00:00:00.500000000', 'datetimextended');
  expect(text).toBe('2021-01-01 00:00:00.5');
});

test("a column's description and expression are found among its properties", () => {
  const u16 = (number) => Buffer.from(Uint16Array.of(number).buffer);
  const text = (it) => Buffer.concat([u16(2 * it.length), Buffer.from(it, 'utf16le')]);
  const sized = (bytes, ...parts) => {
    const whole = Buffer.concat([Buffer.alloc(bytes), ...parts]);
    whole.writeUIntLE(whole.length, 0, bytes);
    return whole;
  };
  const entry = (type, name, value) => sized(2, Buffer.from([1, type]), u16(name), value);
  const values = [entry(3, 0, u16(0)), entry(10, 1, text('In kg/m²')), entry(12, 2, text('[w]'))];
  const stored = Buffer.concat([
    Buffer.from('MR2\0'),
    sized(4, u16(0x80), ...['ColumnWidth', 'Description', 'Expression'].map(text)),
    sized(4, u16(1), sized(4, text('bmi')), ...values),
  ]);
  expect(Object.fromEntries(parseProperties(stored).get('bmi'))).toEqual({
    Description: 'In kg/m²',
    Expression: '[w]',
  });
});
