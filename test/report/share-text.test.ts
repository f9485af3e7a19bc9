import { expect, test } from 'vitest';
import { shareText } from '../../spec/counted.ts';

test('a share is rounded to a tenth of a percent, but never to none or all', () => {
  const fractions = [0, 1e-6, 0.125, 0.5005, 0.999999, 1];
  expect(fractions.map(shareText)).toEqual(['0%', '<0.1%', '12.5%', '50.1%', '>99.9%', '100%']);
});
