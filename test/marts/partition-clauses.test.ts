import { expect, test } from 'vitest';
import { renderDdl } from '../../host/generate/sql.ts';
import { scriptOf } from '../dialects/script-of.ts';
import { expectInOrder } from '../in-order.ts';
import { starParts } from '../star-loads/star.ts';
import { BY_MONTH, visitSpec } from './visits.ts';

// No server of these runs here, so this holds the scripts to the forms in their manuals.

const OPTIONAL = visitSpec(BY_MONTH, { partition: 'seen' });
const REQUIRED = OPTIONAL.replace('seen, type: date', 'seen, type: datetime, required: true');

const ddlOf = (yaml, dialect) => scriptOf(starParts(yaml), dialect, {}, renderDdl);

test('SQL Server splits a function before it writes, and keeps the id as the primary key', async () => {
  const script = await scriptOf(starParts(OPTIONAL), 'sqlserver');
  const steps = [
    /create partition function \[warren fact_visit by date\] \(date\) as range right for values \(\)/,
    /create partition scheme .* all to \(\[PRIMARY\]\)/,
    /\) on \[warren fact_visit by date\] \(\[seen\]\)/,
    /next used \[PRIMARY\];\s+alter partition function .* split range \(@month\)/,
    /insert into \[fact_visit\]/,
    /primary key nonclustered \(\[visit_wk\]\) on \[PRIMARY\]/,
  ];
  const places = steps.map((step) => script.search(step));
  expectInOrder(places);
});

test.for([
  ['bigquery', OPTIONAL, 'partition by date_trunc(`seen`, month)'],
  ['bigquery', REQUIRED, 'partition by datetime_trunc(`seen`, month)'],
  ['oracle', REQUIRED, `partition by range ("SEEN") interval (numtoyminterval(1, ''MONTH''))`],
])('%s partitions by a clause', async ([dialect, yaml, clause]) => {
  expect(await ddlOf(yaml, dialect)).toContain(clause);
});

test.for(['oracle', 'synapse', 'spark'])(
  '%s gets a plain table for an optional date',
  async (dialect) => {
    expect(await ddlOf(OPTIONAL, dialect)).not.toMatch(/partition (by|function)/);
  },
);
