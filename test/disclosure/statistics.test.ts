import { expect, test } from 'vitest';
import { csv } from '../csv.ts';
import { scan } from '../scan/scan.ts';

const statistics = async (rows, value) => {
  const text = csv('patient_id,v', rows, (n) => `${1000 + n},${value(n)}`);
  return (await scan({ 'a.csv': text }, { CALCULATE_NUMERIC_STATS: 'yes' })).field('v');
};

test('a field of too few people has none', async () => {
  expect((await statistics(100, (n) => (n < 24 ? n : ''))).statistics).toBeUndefined();
});

test('a rare extreme becomes a bound, and a common one stays', async () => {
  const found = await statistics(100, (n) => (n < 30 ? 0 : 101 + n));
  // The 25th highest is 176.
  expect(found.statistics).toMatchObject({ min: { value: 0 }, max: { value: 170, bound: '>=' } });
  expect(found.statistics.min.bound).toBeUndefined();
});

test('a rare date becomes the first of a month', async () => {
  const day = (n) => new Date(Date.UTC(2020, 0, 10 + n)).toISOString().slice(0, 10);
  expect((await statistics(200, day)).statistics).toMatchObject({
    min: { value: '2020-03-01', bound: '<=' },
    max: { value: '2020-07-01', bound: '>=' },
  });
});

test('the mean leaves out unlisted values that few people hold', async () => {
  const found = await statistics(61, (n) => (n === 60 ? 9999 : 10 + 10 * (n % 2)));
  expect(found.statistics.mean).toEqual({ value: 15 });
  expect(found.statistics.deviation.value).toBeCloseTo(5.042195, 5);
});

test('the deviation of large numbers that lie close together has all its digits', async () => {
  const found = await statistics(700, (n) => 4e14 + (n % 7));
  expect(found.statistics.deviation.value).toBeCloseTo(Math.sqrt((4 * 700) / 699), 8);
});

test('a histogram covers every row, in bins of enough people', async () => {
  const { histogram } = await statistics(400, (n) => (n < 397 ? n : 5000));
  expect(histogram).toEqual([
    { from: undefined, to: 50, count: 50 },
    ...[50, 100, 150, 200, 250, 300].map((from) => ({ from, to: from + 50, count: 50 })),
    { from: 350, to: undefined, count: 50 },
  ]);
});

test('there is no mean or deviation from which an outlier could be worked out', async () => {
  const found = await statistics(200, (n) => (n === 0 ? 987_654.32 : n / 2));
  expect(Object.keys(found.statistics)).toEqual(['min', 'q1', 'median', 'q3', 'max']);
});

test('a bound is a common value where that is nearer', async () => {
  const found = await statistics(200, (n) => (n === 0 ? 7 : 0));
  expect(found.statistics.max).toEqual({ value: 0, bound: '>=' });
});
