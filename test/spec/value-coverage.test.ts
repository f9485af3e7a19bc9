import { expect, test } from 'vitest';
import { valueCoverage } from '../../spec/mapping/value-coverage.ts';

test("a value map's coverage leaves out empty rows, and counts those that are not listed", () => {
  const counts = { '': 200, 'F ': 400, M: 200, U: 120 };
  const values = Object.entries(counts).map(([value, count]) => ({ value, count }));
  const field = { listedAs: 'values', values, fractionEmpty: 0.2, truncated: true };

  expect(valueCoverage(['F', 'M', 'X'], field, 1000)).toEqual({ covered: 0.75, unlisted: 0.1 });
  expect(valueCoverage(['F'], field, undefined)).toBeUndefined();
});
