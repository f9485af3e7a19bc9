import { expect, test, vi } from 'vitest';
import { keeperFor } from '../../engines/duckdb/kept-rows.ts';
import { csv } from '../csv.ts';
import { scan } from './scan.ts';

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

test('a short table of very long cells is profiled from a file too', async () => {
  vi.mocked(keeperFor).mockReset();
  const keep = vi.spyOn(keeperFor(Number.POSITIVE_INFINITY), 'keep').mockClear();

  const letter = (n) =>
    `P${n % 30},${n % 2 ? 'in' : 'out'},${`${100 + (n % 150)} `.repeat(80_000)}`;
  const { counts, field } = await scan(
    { 'letters.csv': csv('patient_id,way,body', 210, letter) },
    { MIN_CELL_COUNT: '15' },
  );
  expect(keep).toHaveBeenCalledOnce();
  expect(counts('way')).toEqual({ in: 105, out: 105 });
  expect(field('body')).toMatchObject({ maxLength: 320_000, uniqueCount: 150, values: [] });
});
