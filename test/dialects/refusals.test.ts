import { expect, test } from 'vitest';
import { ERAS, scriptOf } from './script-of.ts';

test('a script that could replace its own source is refused', async () => {
  const parts = {
    tables: { visit: { n: 'integer' } },
    mappings: [{ from: 'VISIT.csv', to: 'visit', fields: { n: 'n' } }],
  };
  const render = (places) => scriptOf(parts, 'postgres', places);
  await expect(render({})).rejects.toThrow(/could replace its own source/);
  await expect(render({ sourceSchema: 'a' })).rejects.toThrow(/two different schemas/);
  expect(await render({ sourceSchema: 'a', targetSchema: 'B' })).toContain(
    'insert into "b"."visit"',
  );
});

test('only what is optional can be said to be absent', async () => {
  await expect(scriptOf(ERAS, 'duckdb', { without: ['people'] })).rejects.toThrow(
    /"people" is no optional table or field/,
  );
});
