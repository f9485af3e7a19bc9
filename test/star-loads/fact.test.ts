import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { problemsOf, star } from './star.ts';

const ORDERS = `
tables:
  - name: dim_sample
    kind: dimension
    fields: [{ name: sample_wk, type: integer }, { name: sample_nk, type: text }]
  - name: fact_order
    kind: fact
    type: accumulating
    grain: [who, ordered]
    fields:
      - { name: who, type: text }
      - { name: ordered, type: datetime }
      - { name: resulted, type: date }
      - { name: days, type: integer, lag: [ordered, resulted] }
      - { name: sample_wk, type: integer, references: dim_sample, cardinality: one-to-one }
mappings:
  - { from: sample.csv, to: dim_sample, key: id }
  - from: order.csv
    to: fact_order
    fields:
      { who: who, ordered: ordered, resulted: resulted, sample_wk: { from: sample, references: dim_sample } }
`;
const orders = (...rows) => ({
  'sample.csv': 'id,kind\ns1,blood\n',
  'order.csv': `who,ordered,resulted,sample\n${rows.join('\n')}\n`,
});

test('a lag counts calendar days, once both milestones are reached', async () => {
  const target = star(ORDERS);
  await target.run(
    orders('a,2020-02-28 23:59,2020-03-01,s1', 'b,2020-01-01,,', 'c,2020-01-02,2020-01-01,'),
  );
  expect(target.lines('fact_order', 'who', 'days')).toEqual(['a|2', 'b|', 'c|-1']);
});

test('a lag whose date is a value map asks for a rule', () => {
  const mapped = 'resulted: { from: resulted, values: { soon: 2020-01-01 } }';
  expect(problemsOf(ORDERS.replace('resulted: resulted', mapped))).toEqual([
    expect.stringContaining('The lag days needs ordered and resulted'),
  ]);
});

const MANY = Array.from({ length: 100 }, (_, at) => `p${at},2020-01-01,,`);

test.each([
  ['its grain', ['Ann,2020-01-01,,', 'Ann,2020-01-01,2020-01-02,'], 'the same who and ordered'],
  ['its grain with empty values', ['Ann,,,', 'Ann,,,', 'Bo,,,'], 'the same who and ordered'],
  ['a one-to-one reference', ['Ann,2020-01-01,,s1', 'Bo,2020-01-01,,s1'], 'the same sample_wk'],
])('one row that breaks %s stops the load, and shows no value', async (_, rows, words) => {
  const target = star(ORDERS);
  const files = orders(...MANY, ...rows);
  const { refusal } = await target.run(files, { mayFail: true });
  expect(refusal).toMatch(new RegExp(`1 row.*fact_order has ${words}`));
  expect(refusal).not.toMatch(/Ann|s1|2020/);
  expect(existsSync(join(target.out, 'fact_order.csv'))).toBe(false);

  await target.run(files, { maxRejects: '1' });
  expect(target.rows('fact_order')).toHaveLength(MANY.length + rows.length - 1);
});

test('a periodic snapshot has a row for each month, and a pivot a column for each', async () => {
  const target = star(`
tables:
  - name: dim_month
    kind: calendar
    calendar: { grain: month, from: 2020-01-01, to: 2020-12-31 }
    fields: [{ name: month_wk, type: integer }]
  - name: fact_enrolled
    kind: fact
    type: periodic
    grain: [who, month_wk]
    fields: [{ name: who, type: text }, { name: month_wk, type: integer, references: dim_month }]
  - name: fact_year
    kind: fact
    type: factless
    fields: [{ name: who, type: text }, { name: jan, type: integer }, { name: feb, type: integer }]
relations:
  - { name: months, from: enrolment.csv, steps: [{ periods: [since, until] }] }
mappings:
  - from: months
    to: fact_enrolled
    key: [who, period_start]
    fields: { who: who, month_wk: { from: period_start, references: dim_month } }
  - from: months
    to: fact_year
    steps: [{ pivot: month(period_start), per: who, value: count(), columns: { jan: 1, feb: 2 } }]
    fields: { who: who, jan: jan, feb: feb }
`);
  await target.run({
    'enrolment.csv': 'who,since,until\na,2019-12-31,2020-01-01\nb,2020-02-09,\n',
  });
  expect(target.lines('fact_enrolled')).toEqual(['a|201912', 'a|202001', 'b|202002']);
  expect(target.lines('fact_year')).toEqual(['a|1|0', 'b|0|1']);
});
