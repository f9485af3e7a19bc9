import { expect, onTestFinished, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { needMariadb, needPostgresql } from '../database-servers.ts';
import { mariadbDatabase, postgresqlDatabase } from '../dialects/databases.ts';
import { createTables } from '../dialects/same-rows.ts';
import { projectOf } from '../spec-text.ts';
import { CASES, FILES, MAPPINGS, PARTS } from './cases.ts';
import { linesOf, specOfCases } from './load-steps.ts';

const SERVERS = [
  ['PostgreSQL', needPostgresql(), postgresqlDatabase],
  ['MariaDB', needMariadb(), mariadbDatabase],
];

for (const [name, isThere, start] of SERVERS) {
  test.skipIf(!isThere)(`each step gives the same rows inside ${name}`, async () => {
    const server = await start();
    onTestFinished(() => server.stop());
    await createTables(server, FILES);

    const spec = specOfCases(MAPPINGS, PARTS);
    const places = { source: server.url, out: server.url };
    const request = { project: projectOf(spec), ...places, maxRejects: '100%', allowEmpty: true };
    const { ledger, notes } = await runLoad(request, () => {});
    expect(notes).toEqual(['The load ran inside the database.']);
    for (const { id, to } of spec.mappings) {
      expect.soft(linesOf(await server.run(`select * from ${to}`)), id).toEqual(CASES[id].rows);
      const { filters, ...counts } = CASES[id].ledger;
      expect
        .soft(
          ledger.find(({ mapping }) => mapping === id),
          id,
        )
        .toMatchObject(counts);
    }
  });
}
