import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FUNCTIONS } from '../../spec/expression/functions.ts';
import { csvOf } from '../csv.ts';
import { REJECTIONS, ROW, specOfExpressions, VALUES } from './expression-cases.ts';
import { load } from './load-files.ts';

test('each expression gives its value, or rejects its row with a reason', async () => {
  const expressions = [...Object.keys(VALUES), ...Object.keys(REJECTIONS)];
  const { rows, ledger } = await load(specOfExpressions(expressions), { 's.csv': csvOf([ROW]) });
  const values = rows('t').map(({ n, value }) => [expressions[n], value]);
  expect(Object.fromEntries(values)).toEqual(VALUES);
  const reasons = ledger.flatMap(({ reasons }, index) =>
    reasons.map(({ reason }) => [expressions[index], reason.replace('value: ', '')]),
  );
  expect(Object.fromEntries(reasons)).toEqual(REJECTIONS);
});

test('every function is run above, and is in the manual', () => {
  const manual = readFileSync(new URL('../../docs/map/expressions.md', import.meta.url), 'utf8');
  const tried = Object.keys(VALUES).join(' ').toLowerCase();
  for (const [name, { usage }] of Object.entries(FUNCTIONS)) {
    expect(tried).toContain(`${name}(`);
    expect(manual).toContain(usage);
  }
});
