import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderSql } from '../../host/generate/sql.ts';
import { needProgram } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectFor } from '../spec-text.ts';
import { HOSTILE } from './cases.ts';

const client = needProgram('spark-sql');

test.skipIf(!client)("in spark-sql itself, users' text stays text", async () => {
  const value = { expression: `x || '${HOSTILE.replaceAll("'", "''")}'`, logic: HOSTILE };
  const project = await projectFor({
    tables: { t: { value: 'text' } },
    mappings: [{ from: 's.csv', to: 't', logic: HOSTILE, fields: { value } }],
  });
  const { output } = await renderSql(project, { dialect: 'spark', isOneFile: true });
  const cwd = scratchFolder({
    'load.sql': `create table s as select '>' as x;\n${output}\nselect hex(value) from t;\n`,
  });
  const settings = [
    'spark.ui.enabled=false',
    'spark.driver.host=127.0.0.1',
    'spark.sql.shuffle.partitions=1',
  ];
  const args = ['--master', 'local[1]', '--hivevar', 'z=replaced', '-f', join(cwd, 'load.sql')];
  const shown = execFileSync(client, [...settings.flatMap((it) => ['--conf', it]), ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, SPARK_LOCAL_IP: '127.0.0.1' },
  });
  expect(shown).toContain(Buffer.from(`>${HOSTILE}`).toString('hex').toUpperCase());
});
