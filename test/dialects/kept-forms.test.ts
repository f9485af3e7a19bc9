import { expect, test } from 'vitest';
import { BY_MONTH, visitSpec } from '../marts/visits.ts';
import { starParts } from '../star-loads/star.ts';
import { scriptOf } from './script-of.ts';

// No server of these runs here. Each test holds the scripts of kept tables to a vendor's rule.

const KEPT = starParts(visitSpec(BY_MONTH, { partition: 'seen' }));

test('BigQuery adds all columns of a table in one change, since it takes five in ten seconds', async () => {
  const script = await scriptOf(KEPT, 'bigquery');
  const altered = script.match(/^alter table \S+(?= add column)/gm);
  expect(altered).toEqual([...new Set(altered)]);
  expect(script).toMatch(/add column if not exists \S+ \w+,\s+add column if not exists/);
});

test('Snowflake deletes by a join', async () => {
  const script = await scriptOf(KEPT, 'snowflake');
  expect(script).toMatch(/^delete from "FACT_VISIT"\nusing /m);
  expect(script).not.toMatch(/^delete from \S+\nwhere exists/m);
});

test('Synapse looks a column up in the catalogue', async () => {
  expect(await scriptOf(KEPT, 'synapse')).toContain(
    "if not exists (select 1 from sys.columns where object_id = object_id(N'[fact_visit]') and name = N'seen')",
  );
});

test.for(['bigquery', 'snowflake', 'synapse'])(
  '%s gets no DDL within the transaction',
  async (dialect) => {
    const [within] = /^begin transaction.*?^commit/ms.exec(await scriptOf(KEPT, dialect));
    expect(within).toMatch(/^update /m);
    expect(within).not.toMatch(/^\s*(create|drop|alter|rename) /m);
  },
);
