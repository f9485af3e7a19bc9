import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../../host/report/open-report.ts';
import { needProgram, needPublicData } from '../../needs.ts';
import { OPEN } from '../../scan/scan.ts';
import { open, parseCsv, readOnly, readTable, scanFiles } from './open.ts';

const data = needPublicData();
const readstat = needProgram('readstat');
const sas = (path) => join(data, 'sas', path);
const filesIn = (folder) =>
  (data ? readdirSync(sas(folder)) : [])
    .filter((name) => name.endsWith('.sas7bdat'))
    .map((name) => `${folder}/${name}`);
const expected = (path, delimiter = ',') => parseCsv(readFileSync(sas(path), 'utf8'), delimiter);

/** Back to SAS's own number, in which the years 4000 and 8000 have no leap day. */
function storedNumber(text) {
  const clock = /^(-?)(\d+):(\d\d):([\d.]+)$/.exec(text);
  if (clock) return (clock[1] ? -1 : 1) * (clock[2] * 3600 + clock[3] * 60 + Number(clock[4]));
  const [, date, time] = /^(\d{4}-\d\d-\d\d)(?: (.+))?$/.exec(text) ?? [];
  if (!date) return Number(text);
  const skipped = Number(date >= '4000-03') + Number(date >= '8000-03');
  const days = (Date.parse(date) - Date.parse('1960-01-01')) / 86_400_000 - skipped;
  return time ? days * 86_400 + storedNumber(time) : days;
}

/** Others print six decimals or fifteen digits, and a day without its fraction is the same day. */
function expectSameRows(rows, others) {
  const isSame = (ours, theirs) => {
    if (ours === theirs) return true;
    const stored = /^\d{4}-\d\d-\d\d$/.test(ours) ? Math.floor(theirs) : Number(theirs);
    const slack = 1e-6 + Math.abs(stored) * 1e-14;
    return ours !== '' && theirs !== '' && Math.abs(storedNumber(ours) - stored) <= slack;
  };
  const aligned = rows.map((row, at) =>
    row.map((value, field) => (isSame(value, others[at]?.[field]) ? others[at][field] : value)),
  );
  expect(aligned).toEqual(others);
}

// readstat 1.1 reads deleted rows, and takes the label on the text of these files at its word.
const BEYOND_READSTAT = /deleted|test(1[6-9]|2[01])\./;

describe.skipIf(!data || !readstat)('public SAS files', () => {
  const files = [...filesIn('parso'), ...filesIn('parso-dates'), ...filesIn('datareader')];

  test.each(files.filter((file) => !BEYOND_READSTAT.test(file)))(
    '%s matches readstat',
    async (file) => {
      const [fields, ...rows] = parseCsv(String(spawnSync(readstat, [sas(file), '-']).stdout));
      const ours = await readOnly(sas(file));
      expect(ours.fields).toEqual(fields);
      expectSameRows(ours.rows, rows);
    },
  );

  test.each(files.filter((file) => BEYOND_READSTAT.test(file)))(
    '%s matches its expected values',
    async (file) => {
      const own = file.replace('.sas7bdat', '.csv');
      const [fields, ...rows] = expected(existsSync(sas(own)) ? own : 'datareader/test2.csv');
      const ours = await readOnly(sas(file));
      expect(ours.fields).toEqual(fields);
      expectSameRows(ours.rows, rows);
      expect(await (await open(sas(file))).countRows(file.split('/')[1])).toBe(rows.length);
    },
  );

  test('labels are descriptions', async () => {
    const { columns } = await readOnly(sas('parso/test-columnar.sas7bdat'));
    const labels = expected('parso/test-columnar_meta.csv').slice(1, 9);
    expect(columns.map((it) => it.description)).toEqual(labels.map((row) => row[5] || undefined));
    expect((await readOnly(sas('parso/file_with_label.sas7bdat'))).description).toBe('test');
  });

  test('every date, datetime and time format gives ISO text', async () => {
    const [dates] = (await readOnly(sas('parso/date_formats.sas7bdat'))).rows;
    expect(new Set(dates.slice(0, 49))).toEqual(new Set(['2017-03-14']));
    for (const value of dates.slice(49)) expect(value).toMatch(/^2017-03-14 15:36:56\.54\d*$/);
    const [times] = (await readOnly(sas('parso/time_formats.sas7bdat'))).rows;
    expect(times).toEqual(expected('parso/time_formats.csv')[1]);
  });

  test.each(['date_format_date', 'date_leap_days'])(
    '%s has the days that SAS shows',
    async (name) => {
      const shown = expected(`parso-dates/${name}.tsv`, '\t').map((row) =>
        row.find((text) => /^\d\d[A-Z]{3}\d{4}$/.test(text)),
      );
      const { rows } = await readOnly(sas(`parso-dates/${name}.sas7bdat`));
      const days = shown.map((day) =>
        day ? new Date(`${day} UTC`).toISOString().slice(0, 10) : '',
      );
      expect(rows.map(([day]) => day)).toEqual(days);
    },
  );

  test('ENCODING beats the label in the file', async () => {
    const { rows } = await readOnly(sas('datareader/test16.sas7bdat'), { ENCODING: 'iso-8859-5' });
    expect(rows[1][1]).toBe(new TextDecoder('iso-8859-5').decode(Buffer.from('Иркутск')));
  });

  test('a request gets its columns, its limit and a seeded sample', async () => {
    const engine = await open(sas('parso/data_page_with_deleted.sas7bdat'));
    const read = (request) => readTable(engine, 'data_page_with_deleted.sas7bdat', request);
    const { rows, columns } = await read({});
    const first = await read({ columns: [columns[1], columns[0]], limit: 3 });
    expect(first.rows).toEqual(rows.slice(0, 3).map(([a, b]) => [b, a]));

    const sample = async (seed) => (await read({ sample: { fraction: 0.3, seed } })).rows;
    expect((await sample(1)).length / rows.length).toBeCloseTo(0.3, 1);
    expect(await sample(1)).toEqual(await sample(1));
    expect(await sample(1)).not.toEqual(await sample(2));
  });

  test("with the rules off, the scan has the counts of WhiteRabbit's reference report", async () => {
    const reference = await readReport(join(data, 'scan-reports/wr-0.10.7-reference-sas.xlsx'));
    const ours = await scanFiles(join(data, 'scan-reports/inputs/wr-examples-sas'), {
      ...OPEN,
      MIN_CELL_COUNT: '5',
    });
    const measures = ({ name, description, fractionEmpty, uniqueCount, values }) => ({
      name,
      description,
      fractionEmpty,
      uniqueCount,
      counts: values.map(({ count }) => count),
    });
    expect(reference.tables).toHaveLength(4);
    for (const { name, rowsChecked, fields } of reference.tables) {
      expect(ours.table(name).rowsChecked).toBe(rowsChecked);
      expect(ours.table(name).fields.map(measures)).toEqual(fields.map(measures));
    }
  });
});
