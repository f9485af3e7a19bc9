import { expect, test, vi } from 'vitest';
import { keeperFor } from '../../engines/duckdb/kept-rows.ts';
import { csv, scan } from './scan.ts';

vi.mock('../../engines/duckdb/kept-rows.ts', { spy: true });

const ROWS = 40_000;

test('tables that are too large for memory are profiled from files, each from its own', async () => {
  const inAFile = keeperFor(Number.POSITIVE_INFINITY);
  const keep = vi.spyOn(inAFile, 'keep');
  vi.mocked(keeperFor).mockReturnValue(inAFile);

  const claim = (n) => `P${n % 1000},${n % 1000 < 24 ? 'rare' : 'usual'}`;
  const { counts, field } = await scan(
    {
      'claims.csv': csv('patient_id,kind', ROWS, claim),
      'weather.csv': csv('sky,score', ROWS, (n) => `${n % 4 ? 'clear' : ''},${n % 5}`),
    },
    { CALCULATE_NUMERIC_STATS: 'yes' },
  );
  expect(keep).toHaveBeenCalledTimes(2);
  expect(counts('kind')).toEqual({ usual: 976 * 40 });
  expect(counts('sky', 'weather.csv')).toEqual({ clear: 30_000, '': 10_000 });
  expect(field('score', 'weather.csv').statistics).toMatchObject({
    mean: { value: 2 },
    median: { value: 2 },
    max: { value: 4 },
  });
});
