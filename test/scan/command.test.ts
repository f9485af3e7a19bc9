import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReport } from '../../host/report/open-report.ts';
import { csv } from '../csv.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

const VISITS = csv('id;sex', 10, (n) => `${n};${n < 6 ? 'F' : 'M'}`);
const INI = `\uFEFF# As WhiteRabbit's users write it
WORKING_FOLDER = data      # Path to the folder
data_type = DELIMITED_TEXT_FILES
SERVER_LOCATION = 127.0.0.1/db
PASSWORD = s3cr#t
DELIMITER = ;   # The delimiter
TABLES_TO_SCAN = a.csv
MIN_CELL_COUNT = 99
MIN_CELL_COUNT = \${K}
MAX_DISTINCT_VALUE = 3
ROWS_PER_TABLE = -1
NUMERIC_STATS_SAMPLER_SIZE = 0
`;

test.each(['-ini', '--ini'])('%s scans as the file says, into its working folder', async (flag) => {
  const cwd = scratchFolder({ 'scan.ini': INI, 'data/a.csv': VISITS, 'data/b.csv': VISITS });
  const { status, stdout, stderr } = warren([flag, 'scan.ini'], { cwd, env: { K: '5' } });
  expect(stderr).toBe(
    'scan.ini: The key MAX_DISTINCT_VALUE on line 10 is unknown, and was ignored. ' +
      'Did you mean "MAX_DISTINCT_VALUES"?\na.csv: 10 rows\n',
  );
  expect(stdout).toContain('Scanned 1 table: 10 rows, 2 fields.');
  expect(status).toBe(0);
  const { tables, settings } = await readReport(join(cwd, 'data/ScanReport.xlsx'));
  expect(tables.map(({ fields }) => fields[1].values)).toEqual([[{ value: 'F', count: 6 }]]);
  expect(settings).toMatchObject({ minCellCount: '5', sampleSize: '-1', delimiter: ';' });
});

test('it names the tables that list values by their rows', () => {
  const keyless = `sex\n${'F\n'.repeat(30)}`;
  const cwd = scratchFolder({
    'data/a.csv': VISITS,
    'data/b.csv': keyless,
    'data/c.csv': 'x\n1\n',
  });
  expect(warren(['scan', 'data'], { cwd }).stdout).toContain(
    'Counted rows, not people, in b.csv. ',
  );
});

test('a second scan keeps the earlier report', () => {
  const cwd = scratchFolder({ 'data/a.csv': VISITS, 'ScanReport.xlsx': 'typed into' });
  const { stdout } = warren(['scan', 'data', '--calculate-numeric-stats'], { cwd });
  const kept = /Kept the earlier report as (.*)/.exec(stdout)[1];
  expect(readFileSync(kept, 'utf8')).toBe('typed into');
  expect(readFileSync(join(cwd, 'ScanReport.xlsx'), 'latin1')).toMatch(/^PK/);
});

test('a missing table fails the scan, but the others are written', async () => {
  const cwd = scratchFolder({ 'a.csv': VISITS });
  const { status, stderr } = warren(['scan', '.', '--tables-to-scan', 'A, gone.csv'], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain('gone.csv cannot be read');
  expect((await readReport(join(cwd, 'ScanReport.xlsx'))).tables[0].rows).toBe(10);
});

test.each([
  [['scan'], 2, 'Name the folder'],
  [['scan', '.', '--min-cell-count', 'few'], 2, 'MIN_CELL_COUNT must be a whole number'],
  [['scan', '.', '--rows-per-table', '0'], 2, 'or -1 for all'],
  [['scan', '.', '--data-type', 'dBase'], 2, 'DATA_TYPE must be'],
  [['scan', '.', '--out', 'a.csv'], 2, 'must end in .xlsx'],
  [['scan', '.', '--withhold-fields', 'a.sexx'], 2, 'no such field'],
  [['scan', '.', '--out', 'a.csv/report.xlsx'], 1, 'Cannot write'],
  [['scan', 'nowhere'], 1, 'does not exist'],
  [['-ini', 'nowhere.ini'], 1, 'no such file'],
])('%j is refused with its cause', (args, expected, cause) => {
  const cwd = scratchFolder({ 'a.csv': VISITS });
  const { status, stderr } = warren(args, { cwd });
  expect([status, stderr.trim().split('\n')]).toEqual([expected, [expect.stringContaining(cause)]]);
  expect(readdirSync(cwd)).toEqual(['a.csv']);
});

test('a temporary folder that cannot be written is named before the scan', () => {
  const cwd = scratchFolder({ 'a.csv': VISITS });
  const { status, stderr } = warren(['scan', '.'], { cwd, env: { TMPDIR: join(cwd, 'none') } });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^The temporary folder/)]);
});
