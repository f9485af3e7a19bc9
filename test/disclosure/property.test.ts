import { groupBy, partition } from 'es-toolkit/array';
import { meanBy } from 'es-toolkit/math';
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

const QUANTILES = { min: 0, q1: 0.25, median: 0.5, q3: 0.75, max: 1 };

const peopleIn = (rows) => new Set(rows.map(({ person }) => person)).size;

function fileOf(rows) {
  const line = (n) => `${rows[n].person},${rows[n].code},${rows[n].dose}`;
  return csv('patient_id,code,dose', rows.length, line);
}

/** The counts of the values that k people have. */
function sharedCounts(rows, column, k) {
  const groups = Object.entries(groupBy(rows, (it) => it[column]));
  const shared = groups.filter(([, own]) => peopleIn(own) >= k);
  return Object.fromEntries(shared.map(([value, own]) => [value, own.length]));
}

/** A quantile is exact if k people have the doses around it. Otherwise it is a bound on k people. */
function expectQuantile({ value, bound }, share, rows, k) {
  const expectShared = (holds) =>
    expect(peopleIn(rows.filter(({ dose }) => holds(dose)))).toBeGreaterThanOrEqual(k);
  const doses = rows.map(({ dose }) => dose).sort((a, b) => a - b);
  const at = Math.min(Math.max(share * (doses.length + 1), 1), doses.length);
  const [below, above] = [doses[Math.floor(at) - 1], doses[Math.ceil(at) - 1]];
  const truth = below + (at % 1) * (above - below);
  if (bound) {
    const isWithin = (dose) => (bound === '<=' ? dose <= value : dose >= value);
    expect(isWithin(truth)).toBe(true);
    expectShared(isWithin);
    if (value === truth) expectShared((dose) => dose === value);
  } else {
    expect(value).toBeCloseTo(truth);
    for (const it of [below, above]) expectShared((dose) => dose === it);
  }
}

function expectSafeNumbers({ statistics, histogram = [] }, rows, k) {
  for (const [name, share] of Object.entries(QUANTILES)) {
    expectQuantile(statistics[name], share, rows, k);
  }
  for (const { from = -1e9, to = 1e9, count } of histogram) {
    const within = rows.filter(({ dose }) => dose >= from && dose < to);
    expect(within).toHaveLength(count);
    expect(peopleIn(within)).toBeGreaterThanOrEqual(k);
  }
  const shown = sharedCounts(rows, 'dose', k);
  const [listed, unlisted] = partition(rows, ({ dose }) => dose in shown);
  const mean = meanBy(peopleIn(unlisted) >= k ? rows : listed, ({ dose }) => dose);
  expect(statistics.mean?.value ?? mean).toBeCloseTo(mean);
}

test.each([2, 5, 25, 70])(
  'with k = %i, a report shows what k people share and no more',
  async (k) => {
    const tables = fc.sample(table, { seed: k, numRuns: 30 });
    const files = tables.map((rows, index) => [`${index}.csv`, fileOf(rows)]);
    const settings = { MIN_CELL_COUNT: `${k}`, CALCULATE_NUMERIC_STATS: 'yes' };
    const { counts, field } = await scan(Object.fromEntries(files), settings);
    expect(tables.filter((rows) => peopleIn(rows) >= k).length).toBeGreaterThan(5);

    for (const [index, rows] of tables.entries()) {
      const name = `${index}.csv`;
      expect(counts('patient_id', name)).toEqual({});
      for (const column of ['code', 'dose']) {
        expect(counts(column, name)).toEqual(sharedCounts(rows, column, k));
      }
      if (peopleIn(rows) >= k) expectSafeNumbers(field('dose', name), rows, k);
      else expect(field('dose', name).statistics).toBeUndefined();
    }
  },
);
