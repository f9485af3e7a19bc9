import { Client, escapeIdentifier, escapeLiteral } from 'pg';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { needPostgresql, startPostgresql } from '../database-servers.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { scanUrl } from '../sources/scan-url.ts';
import { startWarren } from '../start-warren.ts';
import { suiteServer } from '../suite-server.ts';
import { warren } from '../warren.ts';
import { givesTheSameReport } from './same-report.ts';
import { tablesToLoad } from './tables.ts';

const IN_DATABASE = { PROFILE_IN_DATABASE: 'yes' };
const TYPES = { folded: 'text collate folded', binary: 'bytea' };

function createSql({ name, columns, rows }) {
  const declared = columns.map((it) => `${escapeIdentifier(it.name)} ${TYPES[it.type] ?? it.type}`);
  const values = rows.map(
    (row) => `(${row.map((it) => (it === null ? 'null' : escapeLiteral(it)))})`,
  );
  const insert = rows.length > 0 ? `insert into ${name} values ${values};` : '';
  return `create table ${name} (${declared}); ${insert}`;
}

describe.skipIf(!needPostgresql())('on PostgreSQL', () => {
  const server = suiteServer(startPostgresql);
  beforeAll(async () => {
    await server.query(`
      create collation folded (provider = icu, locale = 'und-u-ks-level1-ka-shifted', deterministic = false);
      ${tablesToLoad().map(createSql).join('\n')}
      create view stalls as select n, case when n = 5000 then pg_sleep(600)::text end as x
        from generate_series(1, 5000) n;
      create view broken as select n, (case when n = 5000 then 'SECRET' || n end)::int as x
        from generate_series(1, 5000) n`);
  });

  givesTheSameReport(() => ({ SERVER_LOCATION: server.url }));

  test('the server sends few values, and never two from one row', async () => {
    const query = vi.spyOn(Client.prototype, 'query');
    onTestFinished(() => query.mockRestore());
    const { table } = await scanUrl(server.url, 'visits, labs', IN_DATABASE);
    expect(table('visits').rowsChecked).toBe(1200);

    expect(query.mock.calls.filter(([sql]) => typeof sql !== 'string')).toEqual([]);
    const results = query.mock.settledResults.flatMap(({ value }) => value);
    const rows = results.flatMap(({ rows }) => rows.map((row) => JSON.stringify(row)));
    expect(rows.filter((row) => /secret\d/.test(row) && /V\d{4}|123-45/.test(row))).toEqual([]);
    // Those of the first 60 rows, and 32 examples.
    expect(new Set(rows.join().match(/secret\d+/g)).size).toBeLessThanOrEqual(92);
  });

  test('all rows are profiled whatever ROWS_PER_TABLE says', async () => {
    const values = { ...IN_DATABASE, ROWS_PER_TABLE: '10' };
    const { tables, warnings, settings } = await scanUrl(server.url, 'visits', values);
    expect([tables[0].rowsChecked, settings.sampleSize]).toEqual([1200, '-1']);
    expect(warnings).toEqual([expect.stringContaining('ROWS_PER_TABLE has no effect')]);
  });

  test("a table that fails does so alone, and without the server's words", async () => {
    const { failures, table } = await scanUrl(server.url, 'broken, visits', IN_DATABASE);
    expect(failures).toEqual([expect.stringMatching(/^(?!.*SECRET).*broken.*22P02/)]);
    expect(table('visits').rows).toBe(1200);
  });

  test('a database that would measure text wrongly is refused', async () => {
    await server.query("create database bytes encoding 'SQL_ASCII' template template0");
    await server.query('create table a (x text)', 'bytes');
    await expect(scanUrl(server.url.replace(/clinic$/, 'bytes'), 'a', IN_DATABASE)).rejects.toThrow(
      /its encoding is not UTF8. Scan it without PROFILE_IN_DATABASE/,
    );
  });

  test('Ctrl-C stops the query on the server', async () => {
    const sleeping = "select 1 from pg_stat_activity where wait_event = 'PgSleep'";
    const sleepers = async () => (await server.query(sleeping)).length;
    const args = ['scan', server.url, '--tables-to-scan', 'stalls', '--profile-in-database'];
    const { child, ended } = startWarren(args, { cwd: scratchFolder() });
    await expect.poll(sleepers).toBe(1);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 'SIGINT' });
    await expect.poll(sleepers).toBe(0);
  });
});

test('a source that cannot profile itself is refused, not read', () => {
  const cwd = scratchFolder({
    'a.csv': 'x\n1\n',
    'scan.ini': 'WORKING_FOLDER = .\nPROFILE_IN_DATABASE = yes',
  });
  expect(warren(['--ini', 'scan.ini'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is for PostgreSQL.*, not for Delimited text files/),
  });
});
