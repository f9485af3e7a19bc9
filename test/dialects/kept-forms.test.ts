import { expect, test } from 'vitest';
import { renderSql } from '../../host/generate/sql.ts';
import { wardProject } from '../kept-tables/ways.ts';
import { BY_MONTH, visitSpec } from '../marts/visits.ts';

// No server of these runs here. Each test holds the scripts of kept tables to a vendor's rule.

async function scriptOf(dialect) {
  const project = await wardProject(visitSpec(BY_MONTH, { partition: 'seen' }));
  return (await renderSql(project, { dialect, isOneFile: true })).output;
}

test('BigQuery adds all columns of a table in one change, since it takes five in ten seconds', async () => {
  const script = await scriptOf('bigquery');
  const altered = script.match(/^alter table \S+(?= add column)/gm);
  expect(altered).toEqual([...new Set(altered)]);
  expect(script).toMatch(/add column if not exists \S+ \w+,\s+add column if not exists/);
});

test('Snowflake deletes by a join', async () => {
  const script = await scriptOf('snowflake');
  expect(script).toMatch(/^delete from "FACT_VISIT"\nusing /m);
  expect(script).not.toMatch(/^delete from \S+\nwhere exists/m);
});

test('Synapse looks a column up in the catalogue', async () => {
  expect(await scriptOf('synapse')).toContain(
    "if not exists (select 1 from sys.columns where object_id = object_id(N'[fact_visit]') and name = N'seen')",
  );
});

test.for(['bigquery', 'snowflake', 'synapse'])(
  '%s gets no DDL within the transaction',
  async (dialect) => {
    const [within] = /^begin transaction.*?^commit/ms.exec(await scriptOf(dialect));
    expect(within).toMatch(/^update /m);
    expect(within).not.toMatch(/^\s*(create|drop|alter|rename) /m);
  },
);
