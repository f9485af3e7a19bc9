import { expect, test } from 'vitest';
import { histogramOfListed } from '../../spec/profile/histogram.ts';

function binsOf(type, values) {
  const bins = histogramOfListed({ type, values: values.map((value) => ({ value, count: 5 })) });
  return bins?.filter(({ count }) => count > 0);
}

test('listed numbers fall into round bins, an edge into the bin that it starts', () => {
  const values = ['-0.3', '0.3', '0.31', '0.39', '0.4', '1.9', '1.95', '1.99', ''];
  expect(binsOf('REAL', values)).toEqual([
    { from: -0.3, to: -0.2, count: 5 },
    { from: 0.3, to: 0.4, count: 15 },
    { from: 0.4, to: 0.5, count: 5 },
    { from: 1.9, to: 2, count: 15 },
  ]);
});

test('listed dates fall into bins of whole days', () => {
  const days = [1, 2, 3, 4, 5, 6, 7].map((day) => `2020-01-0${day} 10:00:00`);
  const [first] = binsOf('timestamp', [...days, '2020-01-01 23:00:00']);
  expect(first).toEqual({ from: '2020-01-01', to: '2020-01-02', count: 10 });
});

test('codes, and values that are not all numbers, have no histogram', () => {
  const digits = [...'12345678'];
  expect(binsOf('VARCHAR', digits)).toBeUndefined();
  expect(binsOf('INT', [...digits, 'NA'])).toBeUndefined();
});
