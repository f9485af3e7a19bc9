import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { openEngine } from '../../engines/open-engine.ts';
import { readReport } from '../../host/report/open-report.ts';
import { parseSource } from '../../spec/scan/source-types.ts';
import { csv } from '../csv.ts';
import { PASSWORD } from '../database-servers.ts';
import { reservePort } from '../ports.ts';
import { OPEN, scan, unpackedText } from '../scan/scan.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { startWarren } from '../start-warren.ts';
import { suiteServer } from '../suite-server.ts';
import { until } from '../until.ts';
import { warren } from '../warren.ts';
import { scanUrl } from './scan-url.ts';
import { KINDS } from './server-kinds.ts';

for (const kind of KINDS) {
  describe.skipIf(!kind.isThere)(kind.name, () => {
    const server = suiteServer(kind.start);
    beforeAll(async () => {
      await server.query(kind.tables);
    });

    const sleepers = async () => (await server.query(kind.sleeping)).length;
    const failureOf = (url, values = {}) => scanUrl(url, 'odd', values).catch((it) => it.message);

    async function stopStalling() {
      await server.query('update pause set seconds = 0');
      onTestFinished(() => server.query('update pause set seconds = 600'));
    }

    async function startStalledScan(cwd) {
      const args = ['scan', server.url, '--tables-to-scan', 'long_table,stalls'];
      const temporary = scratchFolder();
      const started = startWarren(args, { cwd, env: { TMPDIR: temporary } });
      await expect.poll(sleepers).toBe(1);
      return { ...started, temporary };
    }

    test('a table has the same profile as its CSV and Parquet files', async () => {
      const row = (at) => [
        1000 + (at % 90),
        ['F', 'M', ''][at % 3],
        `00${at % 7}`,
        (at % 11) + 0.25,
        `2020-02-${10 + (at % 19)}`,
        `2021-03-28 02:${10 + (at % 3)}:00`,
        `p${at % 90}@example.org`,
      ];
      const literals = (at) => row(at).map((value) => (value === '' ? 'null' : `'${value}'`));
      await server.query(`
        create table visits (patient_id int, sex char(1), code varchar(5), cost decimal(6, 2),
          seen date, started ${kind.timestamp}, email text);
        insert into visits values ${Array.from({ length: 900 }, (_, at) => `(${literals(at)})`)}`);
      const text = csv('patient_id,sex,code,cost,seen,started,email', 900, (at) => row(at).join());
      const values = { CALCULATE_NUMERIC_STATS: 'yes' };
      const profile = ({ tables: [{ rows, fields }] }) => ({
        rows,
        fields: fields.map(({ type, ...measures }) => measures),
      });
      const fromServer = await scanUrl(server.url, 'visits', values);
      const folder = scratchFolder({ 'visits.csv': text });
      await withDuckDb((db) =>
        db.run(`copy (from '${folder}/visits.csv') to '${folder}/visits.parquet'`),
      );
      for (const DATA_TYPE of ['Delimited text files', 'Parquet']) {
        expect(profile(await scan(folder, { ...values, DATA_TYPE }))).toEqual(profile(fromServer));
      }
      expect(fromServer.counts('code')['003']).toBe(129);
      expect(fromServer.field('cost').type).toMatch(/^(numeric|decimal)\(6,2\)$/);
    });

    test('no type is fatal, and binary gives emptiness and length only', async () => {
      const { counts, field, tables, path } = await scanUrl(server.url, 'odd', OPEN);
      for (const [name, value] of Object.entries(kind.odd)) {
        expect(counts(name), name).toEqual({ [value]: 1, '': 2 });
      }
      expect(tables[0].description).toBe('Odd types');
      expect(field('photo')).toMatchObject({ description: 'A face', maxLength: 6, values: [] });
      expect(field('photo').fractionEmpty).toBeCloseTo(2 / 3);
      expect(unpackedText(path)).not.toContain('SECRET');
    });

    test('a view that fails or would write fails alone, and no row is quoted', async () => {
      const { failures, table, path } = await scanUrl(server.url, 'broken, odd, writes');
      expect(failures).toEqual([
        expect.stringMatching(/^broken/),
        expect.stringMatching(/^writes/),
      ]);
      expect(table('odd').rows).toBe(3);
      expect(unpackedText(path)).not.toContain('SECRET');
    });

    test.each(['long_table', 'stalls'])('the seed decides the sample of %s', async (table) => {
      await stopStalling();
      const draw = async (SEED) =>
        (await scanUrl(server.url, table, { ...OPEN, ROWS_PER_TABLE: '20', SEED })).counts('n');
      const first = await draw('1');
      expect(await draw('1')).toEqual(first);
      expect(await draw('2')).not.toEqual(first);
    });

    test('a wrong port, password or schema is named as that', async () => {
      const otherPort = server.url.replace(`:${server.port}`, `:${await reservePort()}`);
      expect(await failureOf(otherPort)).toMatch(/^Nothing listens at 127\.0\.0\.1:\d+/);
      const refusal = await failureOf(server.url, { PASSWORD: 'hunter2' });
      expect(refusal).toMatch(/refused the login of reader/);
      expect(refusal).not.toContain('hunter2');
      expect(await failureOf(server.url, { DATABASE_NAME: 'nowhere' })).toMatch(kind.wrongSchema);
    });

    test("TLS trusts the named authority, for the certificate's host alone", async () => {
      const trusting = { TLS_CA_FILE: server.caFile };
      expect((await scanUrl(server.url, 'odd', trusting)).tables[0].rows).toBe(3);
      expect(await failureOf(`${server.url}?sslmode=require`)).toContain('in TLS_CA_FILE');
      const otherName = server.url.replace('127.0.0.1', 'localhost');
      expect(await failureOf(otherName, trusting)).toContain('is for another host');
    });

    test('a server without TLS is refused with the setting that allows it', async () => {
      const plain = await kind.start({ hasTls: false });
      onTestFinished(plain.stop);
      await plain.query('create table odd (x int)');
      const url = `${plain.url}?sslmode=require`;
      expect(await failureOf(url)).toContain('ALLOW_UNENCRYPTED = yes');
      expect((await scanUrl(url, 'odd', { ALLOW_UNENCRYPTED: 'yes' })).failures).toEqual([]);
    });

    test("WhiteRabbit's ini file scans, and the report has no password", () => {
      const cwd = scratchFolder({
        'scan.ini': `WORKING_FOLDER = out\nDATA_TYPE = ${kind.name.toUpperCase()}
          SERVER_LOCATION = 127.0.0.1:${server.port}/clinic\nUSER_NAME = reader
          PASSWORD = ${PASSWORD}  # Password for the database\nDELIMITER = not one
          TABLES_TO_SCAN = ODD`,
      });
      expect(warren(['-ini', 'scan.ini'], { cwd })).toMatchObject({ status: 0 });
      expect(readdirSync(join(cwd, 'out'))).toEqual(['ScanReport.xlsx']);
      expect(unpackedText(join(cwd, 'out/ScanReport.xlsx'))).not.toMatch(/w0rd|127\.0\.0/);
    });

    test('rows wait for their reader, and a connection lost among them is replaced', async () => {
      const engine = await openEngine(parseSource({ SERVER_LOCATION: server.url }));
      onTestFinished(engine.close);
      const rows = engine.readRows('endless', await engine.describe('endless'));
      await rows.next();
      const hangUp = async () =>
        server.query(kind.hangUp((await server.query(kind.sending))[0].id));
      await until(hangUp);
      await expect(async () => {
        for await (const _ of rows);
      }).rejects.toThrow('The connection to the server was lost.');
      expect(await engine.countRows('odd')).toBe(3);
    });

    test('a table fails if the connection is lost while its people are read', async () => {
      await server.query(`
        create view encounters as select n as encounter_id, concat(1000 + n % 2, x) as patient_id from stalls;
        create table findings as select n as encounter_id, 'rare' as finding from long_table where n < 99`);
      const scanning = scanUrl(server.url, 'findings, odd');
      await expect.poll(sleepers).toBe(1);
      await server.query(kind.hangUp((await server.query(kind.sleeping))[0].id));
      const { failures, table } = await scanning;
      expect(failures).toEqual([expect.stringMatching(/^findings.*was lost/)]);
      expect(table('odd').rows).toBe(3);
    });

    test.each(['SIGINT', 'SIGTERM'])('%s stops the query on the server', async (signal) => {
      const cwd = scratchFolder();
      const { child, ended, temporary } = await startStalledScan(cwd);
      child.kill(signal);
      expect(await ended).toMatchObject({ status: signal });
      await expect.poll(sleepers).toBe(0);
      expect(readdirSync(temporary)).toEqual([]);
      expect(existsSync(join(cwd, 'ScanReport.xlsx'))).toBe(false);
    });

    test('a killed server leaves a partial report, which --resume completes', async () => {
      const cwd = scratchFolder();
      const rows = async () =>
        (await readReport(join(cwd, 'ScanReport.xlsx'))).tables.map((it) => [it.name, it.rows]);
      const { ended } = await startStalledScan(cwd);
      await server.kill();
      const { status, stderr } = await ended;
      await server.start();
      expect(status).toBe(1);
      expect(stderr).toMatch(/stalls.*connection to the server was lost.*--resume/s);
      expect((await rows())[0]).toEqual(['long_table', 40_000]);
      expect(readFileSync(join(cwd, 'ScanReport.xlsx.resume'), 'utf8')).not.toMatch(/39999|w0rd/);

      await stopStalling();
      // Only the table that is scanned again can have this row.
      await server.query("insert into long_table values (0, 'x')");
      onTestFinished(() => server.query('delete from long_table where n = 0'));
      const again = ['scan', server.url, '--tables-to-scan', 'long_table,stalls', '--resume'];
      const stricter = warren([...again, '--min-cell-count', '50'], { cwd });
      expect(stricter).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/other settings/),
      });
      expect(warren(again, { cwd }).status).toBe(0);
      expect(await rows()).toEqual([
        ['long_table', 40_000],
        ['stalls', 40_001],
      ]);
      expect(existsSync(join(cwd, 'ScanReport.xlsx.resume'))).toBe(false);
    });
  });
}
