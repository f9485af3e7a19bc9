import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { Failure } from '../../spec/failure.ts';
import { givesTheSameReport } from './same-report.ts';
import { startSpark } from './spark-session.ts';
import { tablesToLoad } from './tables.ts';

const folder = mkdtempSync(join(tmpdir(), 'spark-'));
let spark;

// The Databricks engine as it is, with the local session in place of its driver.
vi.mock('../../engines/databricks/connect.ts', () => ({
  databricksServer: async () => ({
    connect: async () => ({
      async *read(sql) {
        yield await spark.query(sql);
      },
      cancel: async () => {},
    }),
    explain: (error) => new Failure(error.message),
  }),
}));

const TYPES = { text: 'string', folded: 'string collate unicode_ci_ai_rtrim' };

beforeAll(async () => {
  spark = startSpark(folder);
  for (const { name, columns, rows } of tablesToLoad()) {
    const path = join(folder, `${name}.jsonl`);
    writeFileSync(path, rows.map((cells) => `${JSON.stringify({ cells })}\n`).join(''));
    const typed = columns.map(
      ({ name, type }, at) => `cast(cells[${at}] as ${TYPES[type] ?? type}) as \`${name}\``,
    );
    await spark.query(`create or replace temporary view given (cells array<string>)
      using json options (path '${path}')`);
    await spark.query(`create table ${name} using parquet as select ${typed} from given`);
  }
});

afterAll(async () => {
  await spark?.stop();
  rmSync(folder, { recursive: true, force: true });
});

givesTheSameReport(
  () => ({
    DATA_TYPE: 'Databricks',
    SERVER_LOCATION: '127.0.0.1',
    DATABASE_NAME: 'default',
  }),
  { isSlow: true },
);
