import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csv } from '../csv.ts';
import { scan } from '../scan/scan.ts';

const skewed = (most) => fc.tuple(fc.nat(most), fc.nat(most)).map((pair) => Math.min(...pair));
const row = fc.record({
  person: fc.oneof(fc.constant(0), skewed(120)),
  code: skewed(12).map((n) => (n === 3 ? '' : `code ${n}`)),
  dose: fc.oneof(skewed(5), fc.integer({ min: -500, max: 5000 })),
});
const table = fc.array(row, { minLength: 1, maxLength: 500, size: 'max' });

test.each([2, 5, 25, 70])(
  'with k = %i, a report shows what k people share and no more',
  async (k) => {
    const tables = fc.sample(table, { seed: k, numRuns: 30 });
    const files = tables.map((rows, index) => [
      `${index}.csv`,
      csv(
        'patient_id,code,dose',
        rows.length,
        (n) => `${rows[n].person},${rows[n].code},${rows[n].dose}`,
      ),
    ]);
    const settings = { MIN_CELL_COUNT: `${k}`, CALCULATE_NUMERIC_STATS: 'yes' };
    const { counts, field } = await scan(Object.fromEntries(files), settings);

    let checked = 0;
    for (const [index, rows] of tables.entries()) {
      const name = `${index}.csv`;
      const people = (holds) => new Set(rows.filter(holds).map(({ person }) => person)).size;
      expect(counts('patient_id', name)).toEqual({});
      for (const column of ['code', 'dose']) {
        const expected = {};
        for (const { [column]: value } of rows) {
          if (people((it) => it[column] === value) >= k)
            expected[value] = (expected[value] ?? 0) + 1;
        }
        expect(counts(column, name)).toEqual(expected);
      }

      const { statistics, histogram = [] } = field('dose', name);
      expect(statistics !== undefined).toBe(people(() => true) >= k);
      if (!statistics) continue;
      checked++;
      const doses = rows.map(({ dose }) => dose).sort((a, b) => a - b);
      for (const [statistic, share] of Object.entries({
        min: 0,
        q1: 0.25,
        median: 0.5,
        q3: 0.75,
        max: 1,
      })) {
        const { value, bound } = statistics[statistic];
        const at = Math.min(Math.max(share * (doses.length + 1), 1), doses.length);
        const [below, above] = [doses[Math.floor(at) - 1], doses[Math.ceil(at) - 1]];
        const truth = below + (at % 1) * (above - below);
        if (bound) {
          const isWithin = (dose) => (bound === '<=' ? dose <= value : dose >= value);
          expect(isWithin(truth)).toBe(true);
          if (value === truth)
            expect(people(({ dose }) => dose === value)).toBeGreaterThanOrEqual(k);
          expect(people(({ dose }) => isWithin(dose))).toBeGreaterThanOrEqual(k);
        } else {
          expect(value).toBeCloseTo(truth);
          for (const it of [below, above])
            expect(people(({ dose }) => dose === it)).toBeGreaterThanOrEqual(k);
        }
      }
      for (const { from = -1e9, to = 1e9, count } of histogram) {
        const isWithin = ({ dose }) => dose >= from && dose < to;
        expect(rows.filter(isWithin)).toHaveLength(count);
        expect(people(isWithin)).toBeGreaterThanOrEqual(k);
      }
      const isListed = ({ dose }) => dose in counts('dose', name);
      const averaged = people((it) => !isListed(it)) >= k ? rows : rows.filter(isListed);
      const mean = averaged.reduce((sum, { dose }) => sum + dose, 0) / averaged.length;
      expect(statistics.mean?.value ?? mean).toBeCloseTo(mean);
    }
    expect(checked).toBeGreaterThan(5);
  },
);
