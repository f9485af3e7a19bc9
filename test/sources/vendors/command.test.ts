import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needDrivers } from '../../needs.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { startWarren } from '../../start-warren.ts';
import { until } from '../../until.ts';
import { reportAsJson } from '../../warren.ts';
import { PASSWORD } from './engine-calls.ts';
import { mockSqlServer } from './sql-server-mock.ts';

/** Not `warren()`, which would block the mock in this process. */
async function startScan(rows) {
  const mock = await mockSqlServer([
    [/from sys.objects o join/, [['7', 'dbo', 'visits', 'U ']]],
    [/from sys.columns where/, [['1', 'ward', 'nvarchar']]],
    [/count_big/, [['70']]],
    [/ as c0/, rows],
  ]);
  const ini = [
    'WORKING_FOLDER = .',
    'DATA_TYPE = SQL_SERVER',
    `SERVER_LOCATION = 127.0.0.1:${mock.port}`,
    'USER_NAME = reader',
    `PASSWORD = ${PASSWORD}`,
    'DATABASE_NAME = clinic',
    'SNOWFLAKE_ACCOUNT = unused',
  ];
  const cwd = scratchFolder({ 'scan.ini': ini.join('\n') });
  const scan = startWarren(['--ini', 'scan.ini'], { cwd });
  return { mock, scan, report: join(cwd, 'ScanReport.xlsx') };
}

describe.skipIf(!needDrivers())('warren --ini, with a mock SQL Server', () => {
  test('writes the report', async () => {
    const { scan, report } = await startScan([
      ...Array(40).fill(['East']),
      ...Array(30).fill(['West']),
    ]);
    expect(await scan.ended).toMatchObject({ status: 0 });
    const values = [
      { value: 'East', count: 40 },
      { value: 'West', count: 30 },
    ];
    expect(reportAsJson(report).tables).toMatchObject([
      { name: 'dbo.visits', rows: 70, fields: [{ name: 'ward', type: 'nvarchar', values }] },
    ]);
  });

  test('cancels the query on Ctrl-C', async () => {
    const { mock, scan } = await startScan('silence');
    await until(() => expect(mock.asked.at(-1)).toContain(' as c0'));
    scan.child.kill('SIGINT');
    expect(await scan.ended).toMatchObject({ status: 'SIGINT' });
    await until(() => expect(mock.cancels).toBe(1));
  });
});
