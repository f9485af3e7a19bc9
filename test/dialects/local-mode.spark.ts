import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { AFTER_SECOND, contentOf, FIRST, SECOND, ward } from '../kept-tables/ward.ts';
import { onServer } from '../kept-tables/ways.ts';
import { needPublicData } from '../needs.ts';
import { CASES } from './cases.ts';
import { expectSameRows } from './same-rows.ts';
import { sparkDatabase } from './spark-database.ts';
import { expectSameSynthea } from './synthea.ts';

const folder = mkdtempSync(join(tmpdir(), 'spark-'));
let database;
beforeAll(() => {
  database = sparkDatabase(folder);
});
afterAll(async () => {
  await database?.stop();
  rmSync(folder, { recursive: true, force: true });
});

const data = needPublicData();

test.skipIf(!data)("in Spark, the Synthea example gives DuckDB's rows and ids", () =>
  expectSameSynthea(database, join(data, 'synthea', process.env.WARREN_SYNTHEA ?? 'dbt-27')),
);

test.for(Object.keys(CASES))("in Spark, the script gives DuckDB's rows: %s", (name) =>
  expectSameRows(database, CASES[name]),
);

test('in Spark, the scripts go on from their kept tables', async () => {
  const { load, rows } = await onServer(database, 'scripts');
  for (const files of [FIRST, SECOND]) await load(ward(), files);
  expect(await contentOf(rows)).toEqual(AFTER_SECOND);
});
