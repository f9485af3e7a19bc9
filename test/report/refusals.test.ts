import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openReport } from '../../host/report/open-report.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { oneTable, reportFile, workbookBytes, workbookFile } from './workbook-file.ts';

const sound = () =>
  workbookBytes(
    oneTable(
      ['f'],
      [
        ['f', 'Frequency'],
        ['Oslo', 40],
      ],
    ),
  );

const failure = (message) => ({ name: 'Failure', message: expect.stringContaining(message) });

test.each([
  ['an empty file', ''],
  ['a CSV file', 'Table,Field\na,b\n'],
  ['another kind of archive', zipSync({ 'word/document.xml': new Uint8Array(1) })],
  ['a download that was cut short', sound().subarray(0, 300)],
])('%s is refused as no workbook', async (_, bytes) => {
  await expect(openReport(reportFile(bytes))).rejects.toMatchObject(failure('not an .xlsx'));
});

test('a workbook without an overview is refused as no report', async () => {
  const path = workbookFile({ Budget: [['Year', 'Sum']] });
  await expect(openReport(path)).rejects.toMatchObject(failure('not a scan report'));
});

test('a missing file and a folder are each named as such', async () => {
  const folder = scratchFolder();
  await expect(openReport(join(folder, 'x.xlsx'))).rejects.toMatchObject(failure('no such file'));
  await expect(openReport(folder)).rejects.toMatchObject(failure('is a folder'));
});

test('a changed byte fails its own table, which the overview does not need', async () => {
  const bytes = sound();
  bytes.write('Asl', bytes.indexOf('Oslo'));
  const report = await openReport(reportFile(bytes));
  expect(report.overview.tables[0].name).toBe('t');
  await expect(report.table('t')).rejects.toMatchObject(failure('damaged'));
});
