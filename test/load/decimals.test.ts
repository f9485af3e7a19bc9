import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf } from '../csv.ts';
import { load } from './load-files.ts';

/** For each row, the values of the rules. Each rule is its target's type and an expression. */
async function calculate(rules, rows, where = undefined) {
  const fieldsOf = (part) => Object.fromEntries(rules.map((rule, n) => [`f${n}`, rule[part]]));
  const spec = {
    tables: { t: fieldsOf(0) },
    mappings: [{ from: 's.csv', to: 't', where, fields: fieldsOf(1) }],
  };
  const loaded = await load(spec, { 's.csv': csvOf(rows) }, { read: { HAS_HEADER: 'yes' } });
  return loaded.rows('t').map(Object.values);
}

test('rounding is that of the decimals as they are written', async () => {
  const rules = [
    ['float', 'round(x, 2)'],
    ['numeric(10,2)', 'round(x, 2)'],
    ['integer', 'floor(x * 100)'],
    ['numeric(30,20)', 'x + 0.1'],
  ];
  const rows = ['1.005', '0.285', '1.15', '-2.675', '1.00499999999999'].map((x) => ({ x }));
  expect(await calculate(rules, rows)).toEqual([
    ['1.01', '1.01', '100', '1.10500000000000000000'],
    ['0.29', '0.29', '28', '0.38500000000000000000'],
    ['1.15', '1.15', '115', '1.25000000000000000000'],
    ['-2.68', '-2.68', '-268', '-2.57500000000000000000'],
    ['1.0', '1.00', '100', '1.10499999999999000000'],
  ]);
});

test.each([
  'x * 100 = 115',
  'x + 100 - 101 = 0.15',
  'x % 0.05 = 0',
  'x / 9 * 2 * 9 = 2.3',
  'x * 0.000000000003 = 0.00000000000345',
])('the filter %s keeps 1.15 alone', async (where) => {
  const rows = [{ x: '1.15' }, { x: '1.1500001' }];
  expect(await calculate([['text', 'x']], rows, where)).toEqual([['1.15']]);
});

test('arithmetic on decimals equals arithmetic on whole thousandths', async () => {
  const thousandths = fc.bigInt(-9_999_999n, 9_999_999n);
  const divisor = fc.oneof(thousandths, fc.bigInt(1n, 50n)).filter((b) => b !== 0n);
  const pairs = fc.sample(fc.tuple(thousandths, divisor), { seed: 1, numRuns: 5000 });
  const number = (units, decimals) => Number(`${units}e-${decimals}`);
  const abs = (n) => (n < 0n ? -n : n);
  const rounded = (n, by) => ((2n * abs(n) + abs(by)) / (2n * abs(by))) * (n * by < 0n ? -1n : 1n);
  const EXPECTED = {
    'a + b': (a, b) => number(a + b, 3),
    'a - b': (a, b) => number(a - b, 3),
    'a * b': (a, b) => number(a * b, 6),
    'a % b': (a, b) => number(a % b, 3),
    'a / b * b': (a) => number(a, 3),
    'a * b / b': (a) => number(a, 3),
    'floor(a * 1000)': (a) => number(a, 0),
    'round(a, 2)': (a) => number(rounded(a, 10n), 2),
    'round(a * b - a, 5)': (a, b) => number(rounded(a * b - a * 1000n, 10n), 5),
    'round(a / b, 1)': (a, b) => number(rounded(a * 10n, b), 1),
  };
  const rules = Object.keys(EXPECTED).map((expression) => ['float', expression]);
  const rows = pairs.map(([a, b]) => ({ a: number(a, 3), b: number(b, 3) }));
  expect((await calculate(rules, rows)).map((values) => values.map(Number))).toEqual(
    pairs.map((pair) => Object.values(EXPECTED).map((expected) => expected(...pair))),
  );
});
