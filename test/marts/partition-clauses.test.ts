import { expect, test } from 'vitest';
import { renderDdl, renderSql } from '../../host/generate/sql.ts';
import { wardProject } from '../kept-tables/ways.ts';
import { BY_MONTH, visitSpec } from './visits.ts';

// No server of these runs here, so this holds the scripts to the forms in their manuals.

const OPTIONAL = visitSpec(BY_MONTH, { partition: 'seen' });
const REQUIRED = OPTIONAL.replace('seen, type: date', 'seen, type: datetime, required: true');

async function scriptOf(yaml, dialect, render = renderDdl) {
  return (await render(await wardProject(yaml), { dialect, isOneFile: true })).output;
}

test('SQL Server splits a function before it writes, and keeps the id as the primary key', async () => {
  const script = await scriptOf(OPTIONAL, 'sqlserver', renderSql);
  const steps = [
    /create partition function \[warren fact_visit by date\] \(date\) as range right for values \(\)/,
    /create partition scheme .* all to \(\[PRIMARY\]\)/,
    /\) on \[warren fact_visit by date\] \(\[seen\]\)/,
    /next used \[PRIMARY\];\s+alter partition function .* split range \(@month\)/,
    /insert into \[fact_visit\]/,
    /primary key nonclustered \(\[visit_wk\]\) on \[PRIMARY\]/,
  ];
  const places = steps.map((step) => script.search(step));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

test.for([
  ['bigquery', OPTIONAL, 'partition by date_trunc(`seen`, month)'],
  ['bigquery', REQUIRED, 'partition by datetime_trunc(`seen`, month)'],
  ['oracle', REQUIRED, `partition by range ("SEEN") interval (numtoyminterval(1, ''MONTH''))`],
])('%s partitions by a clause', async ([dialect, yaml, clause]) => {
  expect(await scriptOf(yaml, dialect)).toContain(clause);
});

test.for(['oracle', 'synapse', 'spark'])(
  '%s gets a plain table for an optional date',
  async (dialect) => {
    expect(await scriptOf(OPTIONAL, dialect)).not.toMatch(/partition (by|function)/);
  },
);
