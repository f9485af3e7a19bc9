import { expect, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { describeDatabases } from '../dialects/databases.ts';
import { createTables } from '../dialects/same-rows.ts';
import { projectOf } from '../spec-text.ts';
import { CASES, FILES, MAPPINGS, PARTS } from './cases.ts';
import { linesOf, specOfCases } from './load-steps.ts';

describeDatabases((server) => {
  test('each step gives the same rows inside the database', async () => {
    await createTables(server, FILES);

    const spec = specOfCases(MAPPINGS, PARTS);
    const places = { source: server.url, out: server.url };
    const request = { project: projectOf(spec), ...places, maxRejects: '100%', allowEmpty: true };
    const { ledger, notes } = await runLoad(request, () => {});
    expect(notes).toEqual(['The load ran inside the database.']);
    for (const { id, to } of spec.mappings) {
      expect.soft(linesOf(await server.run(`select * from ${to}`)), id).toEqual(CASES[id].rows);
      const { filters, ...counts } = CASES[id].ledger;
      const counted = ledger.find(({ mapping }) => mapping === id);
      expect.soft(counted, id).toMatchObject(counts);
    }
  });
});
