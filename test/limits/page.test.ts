import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { amountOf } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { TRIALS } from './all-trials.ts';

test('docs/limits.md states every limit, and no other', () => {
  const stated = readFileSync('docs/limits.md', 'utf8')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()))
    .filter(([, , amount]) => /^\d/.test(amount))
    .map(([, of, amount]) => `${of}: ${amount}`.toLowerCase());
  const enforced = Object.values(LIMITS).map((it) => `${it.of}: ${amountOf(it)}`.toLowerCase());
  expect(stated.toSorted()).toEqual(enforced.toSorted());
});

test('every limit that the command line can meet has a trial', () => {
  expect(Object.keys(LIMITS).filter((name) => !TRIALS[name])).toEqual(['droppedFile', 'request']);
});
