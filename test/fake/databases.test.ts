import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCsv } from '../csv.ts';
import {
  needMariadb,
  needPostgresql,
  PASSWORD,
  startMariadb,
  startPostgresql,
} from '../database-servers.ts';
import { workbookBytes } from '../report/workbook-file.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { startWarren } from '../start-warren.ts';
import { suiteServer } from '../suite-server.ts';
import { warren } from '../warren.ts';

const AWKWARD = `O'Brien, "ü" \\ ? $1 😀`;
const HEADER = ['Table', 'Field', 'Type', 'Format', 'N rows checked', 'Fraction empty'];

function reportOf(fields, sheets = {}) {
  const path = join(scratchFolder(), 'report.xlsx');
  const rows = fields.map(([table, field, type, format = '', empty = 0]) => [
    table,
    field,
    type,
    format,
    100,
    empty,
  ]);
  writeFileSync(path, workbookBytes({ 'Field Overview': [HEADER, ...rows], ...sheets }));
  return path;
}

const SERVERS = [
  ['PostgreSQL', needPostgresql(), startPostgresql, 'public'],
  [
    'MariaDB',
    needMariadb(),
    () => startMariadb({ options: '--sql-mode=NO_BACKSLASH_ESCAPES' }),
    'clinic',
  ],
];

for (const [name, isThere, start, schema] of SERVERS) {
  describe.skipIf(!isThere)(`fake data in ${name}`, () => {
    const server = suiteServer(start);
    const first = async (sql) => Object.values((await server.query(sql))[0]).map(String);
    async function hasTable(table) {
      const found = await server.query(`select 1 from information_schema.tables
        where table_schema = '${schema}' and table_name = '${table}'`);
      return found.length > 0;
    }

    test('the tables have typed columns, exact text and keys that join, and none is replaced', async () => {
      const report = reportOf(
        [
          ['patients.csv', 'id', 'INT'],
          ['patients.csv', 'dob', 'DATE', 'DD/MM/YYYY'],
          ['visits.csv', 'patient_id', 'INT'],
          ['visits.csv', 'seen', 'DATETIME', 'MM/DD/YYYY HH:MI:SS AM'],
          ['visits.csv', 'cost', 'REAL', 'decimal comma'],
          ['visits.csv', 'kind', 'VARCHAR'],
          ['visits.csv', 'select "a`?', 'EMPTY', '', 1],
        ],
        {
          'visits.csv': [
            ['cost', 'Frequency', 'kind', 'Frequency'],
            ['12,5', 100, AWKWARD, 100],
          ],
        },
      );
      const args = ['fake', report, '--out', server.url, '--rows', '12000'];
      const { status, stdout, stderr } = warren(args);
      expect([status, stdout]).toEqual([0, 'patients: 12,000 rows\nvisits: 12,000 rows\n']);
      expect(stderr).not.toContain(encodeURIComponent(PASSWORD));
      // Without it, MariaDB compares every visit with every patient.
      await server.query('create index by_id on patients (id)');
      const joined = `select count(*) as n, sum(cost) as total, min(kind) as kind
        from visits join patients on id = patient_id where seen > dob`;
      expect(await first(joined)).toEqual(['12000', '150000.0', AWKWARD]);

      await server.query('drop table patients');
      expect(warren(args)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('visits: it already exists'),
      });
      expect(await hasTable('patients')).toBe(false);
      expect(await first('select count(*) from visits')).toEqual(['12000']);
    });

    test('declared keys reach the report, and hold in its fake data', async () => {
      await server.query(`
        create table head (site int, n int, primary key (site, n));
        create table line (s int, m int, foreign key (s, m) references head (site, n));
        insert into head values (1, 1), (1, 2), (2, 1), (2, 2);
        insert into line values (1, 1), (1, 1), (2, 2), (2, 2)`);
      const out = scratchFolder();
      const report = join(out, 'report.xlsx');
      warren(['scan', server.url, '--tables-to-scan', 'head,line', '--out', report]);
      expect(warren(['report', report]).stdout).toContain(
        's + m refers to head (site + n), by constraint',
      );
      warren(['fake', report, '--out', out, '--rows', '50']);
      const [heads, lines] = ['head', 'line'].map((name) =>
        readCsv(join(out, `${name}.csv`)).map((row) => Object.values(row).join()),
      );
      expect([new Set(heads).size, lines.length]).toEqual([50, 50]);
      expect(heads).toEqual(expect.arrayContaining(lines));
    });

    test('a failure leaves no table', async () => {
      const report = reportOf([
        ['good', 'a', 'INT'],
        ['bad', 'a', 'INT'],
        ['bad', 'a', 'INT'],
      ]);
      const { status, stderr } = warren(['fake', report, '--out', server.url]);
      expect([status, stderr]).toEqual([
        1,
        expect.stringMatching(/table bad: .*No table was left/),
      ]);
      expect(await hasTable('good')).toBe(false);
    });

    test('Ctrl-C leaves no table', async () => {
      const report = reportOf([['endless', 'a', 'INT']]);
      const { child, ended } = startWarren([
        'fake',
        report,
        '--out',
        server.url,
        '--rows',
        '1000000000',
      ]);
      await expect.poll(() => hasTable('endless')).toBe(true);
      child.kill('SIGINT');
      await ended;
      expect(await hasTable('endless')).toBe(false);
    });
  });
}

test.each(['ftp://me:secret@127.0.0.1/x', 'jdbc:oracle:oci:me/secret@127.0.0.1'])(
  'the URL %s is of another kind, and refused without its password',
  (url) => {
    const { status, stderr } = warren(['fake', reportOf([['t', 'a', 'INT']]), '--out', url]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write to this URL')]);
    expect(stderr).not.toContain('secret');
  },
);
