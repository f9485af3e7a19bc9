import { expect, onTestFinished, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { needMariadb, needPostgresql, startMariadb, startPostgresql } from '../database-servers.ts';
import { projectOf } from '../spec-text.ts';
import { CASES, FILES, MAPPINGS, PARTS } from './cases.ts';
import { linesOf, specOfCases } from './load-steps.ts';

const SERVERS = [
  { name: 'PostgreSQL', isThere: needPostgresql(), start: startPostgresql, grant: '' },
  {
    name: 'MariaDB',
    isThere: needMariadb(),
    start: startMariadb,
    grant: "grant all on clinic.* to reader@'127.0.0.1'",
  },
];

/** The files as tables, with their rows in the opposite order. */
const TABLES = Object.entries(FILES).flatMap(([file, content]) => {
  const [header, ...rows] = content
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  const table = file.replace('.csv', '');
  const values = rows.reverse().map((row) => `(${row.map((value) => `'${value}'`)})`);
  return [
    `create table ${table} (${header.map((name) => `${name} text`)})`,
    `insert into ${table} values ${values}`,
  ];
});

for (const { name, isThere, start, grant } of SERVERS) {
  test.skipIf(!isThere)(
    `each step gives the same rows inside ${name}`,
    { timeout: 600_000 },
    async () => {
      const server = await start({ hasTls: false });
      onTestFinished(() => server.stop());
      await server.query([...TABLES, grant].filter(Boolean).join(';'));

      const spec = specOfCases(MAPPINGS, PARTS);
      const places = { source: server.url, out: server.url };
      const request = { project: projectOf(spec), ...places, maxRejects: '100%', allowEmpty: true };
      const { ledger, notes } = await runLoad(request, () => {});
      expect(notes).toEqual(['The load ran inside the database.']);
      for (const { id, to } of spec.mappings) {
        expect.soft(linesOf(await server.query(`select * from ${to}`)), id).toEqual(CASES[id].rows);
        const { filters, ...counts } = CASES[id].ledger;
        expect
          .soft(
            ledger.find(({ mapping }) => mapping === id),
            id,
          )
          .toMatchObject(counts);
      }
    },
  );
}
