import { expect, onTestFinished, test } from 'vitest';
import { SCRAMBLE } from '../../generator/plan/bridges/match-sets.ts';
import { preview } from '../../host/preview/preview.ts';
import { closePreviews } from '../../host/preview/warm-inputs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { files, ids, read, spec } from './code-sets.ts';
import { problemsOf, star, starProject } from './star.ts';

const numbered = (count, from = 1) =>
  Array.from({ length: count }, (_, at) => `c${String(from + at).padStart(4, '0')}`);

test('each distinct set is one group, matched exactly', async () => {
  const sets = {
    a: ['D1'],
    b: ['D10'],
    c: ['D1', 'D10'],
    d: ['D10', ' D1 ', 'D10', ''],
    e: ['d1'],
    f: ['D1,D10'],
    g: ['D1|D10'],
    h: ['"D1"', "D'1"],
    i: [],
    j: [''],
    k: numbered(3000),
    l: numbered(3000).reverse(),
    m: [...numbered(2999), 'D1'],
  };
  const target = star(spec());
  const { ledger } = await target.run(
    files(
      sets,
      [...new Set(Object.values(sets).flat())].filter((code) => /^\S/.test(code)),
    ),
  );
  expect(ids(target)).toEqual({
    a: 1,
    b: 2,
    c: 3,
    d: 3,
    e: 4,
    f: 5,
    g: 6,
    h: 7,
    i: -2,
    j: -2,
    k: 8,
    l: 8,
    m: 9,
  });
  expect(target.lines('dim_group').join(' ')).toBe(
    '-2|0 -1|0 1|1 2|1 3|2 4|1 5|1 6|1 7|2 8|3000 9|3000',
  );
  const found = read(target);
  for (const who of 'abcefghkm') expect(found[who].codes).toEqual(sets[who].toSorted());
  expect(target.lines('bridge').slice(0, 2)).toEqual(['-2|-2|1.0', '-1|-1|1.0']);
  expect(ledger.find(({ to }) => to === 'bridge').filters).toMatchObject([
    { reason: 'code_wk: code is empty, so there is no member to add', rows: 2 },
    { reason: 'the set already has this member', rows: 1 },
  ]);
});

test('sets that share their size and checksums stay apart', async () => {
  const checksum = (number) => {
    const [first, ...others] = SCRAMBLE.moduli.map(BigInt);
    const start = (BigInt(number) * BigInt(SCRAMBLE.factor)) % first;
    return Number(others.reduce((value, modulus) => (value * value) % modulus, start));
  };
  // Among the triples with one sum, some two have the same checksum.
  const count = 1500;
  const sums = Array.from({ length: count + 1 }, (_, number) => checksum(number));
  const seen = new Map();
  let twins;
  for (let a = 1; a <= count && !twins; a++) {
    for (let b = a + 1, c = 2250 - a - b; b < c && !twins; b++, c--) {
      if (c > count) continue;
      const sum = sums[a] + sums[b] + sums[c];
      if (seen.has(sum)) twins = [seen.get(sum), [a, b, c]];
      seen.set(sum, [a, b, c]);
    }
  }
  const [one, other] = twins.map((triple) => triple.flatMap((number) => numbered(1, number)));
  const target = star(spec());
  await target.run(files({ a: one, b: other, c: other, d: one, z: numbered(count) }));
  expect(ids(target)).toEqual({ a: 1, b: 2, c: 2, d: 1, z: 3 });
});

test.each(['float', 'decimal(3,2)', 'decimal(30,20)'])(
  'weights in %s add up to exactly 1',
  async (weight) => {
    const sizes = [1, 3, 6, 7, 10, 49, 101];
    const target = star(spec({ weight }));
    await target.run(files(Object.fromEntries(sizes.map((size) => [size, numbered(size)]))));
    for (const [size, { rows }] of Object.entries(read(target))) {
      const weights = rows.map((row) => row.weight);
      if (weight === 'float') expect(weights.reduce((sum, each) => sum + Number(each), 0)).toBe(1);
      else {
        const units = weights.reduce((sum, each) => sum + BigInt(each.replace('.', '')), 0n);
        expect(String(units)).toBe('1'.padEnd(weights[0].length - 1, '0'));
      }
      const step = weight === 'decimal(3,2)' ? 0.01 : 1e-14;
      for (const each of weights) expect(Math.abs(each - 1 / size)).toBeLessThan(step);
    }
  },
);

test('a group keeps its id, and points to the current version of each member', async () => {
  const target = star(spec());
  await target.run(files({ a: ['x', 'y'], b: ['y'] }));
  const versions = [['x', 'a', '2020-01-01'], ['x', 'renamed', '2021-01-01'], 'y', 'w'];
  await target.run(files({ 0: ['w'], a: ['y'], b: [], c: ['y', 'x'] }, versions));
  expect(ids(target)).toEqual({ 0: 3, a: 2, b: -2, c: 1 });
  expect(
    read(target)
      .c.rows.map(({ code_nk, name, weight }) => `${code_nk} ${name} ${weight}`)
      .sort(),
  ).toEqual(['x renamed 0.5', 'y a 0.5']);
});

test('a code that the dimension lacks is a late member, which keeps its id', async () => {
  const target = star(spec());
  const sets = { a: ['x', 'y', 'z'] };
  const { ledger } = await target.run(files(sets, ['x']));
  expect(ledger.find(({ to }) => to === 'bridge').notes).toMatchObject([
    { reason: expect.stringContaining('late-arriving'), rows: 2 },
  ]);
  const before = target.lines('bridge');
  expect(read(target).a.codes).toEqual(['x', 'y', 'z']);
  await target.run(files(sets));
  expect(target.lines('bridge')).toEqual(before);
  expect(read(target).a.rows.map(({ name }) => name)).toEqual(['a', 'a', 'a']);
});

test('"missing" can make members and owners unknown', async () => {
  const missing = ', missing: unknown';
  const target = star(spec({ member: missing, owner: missing }));
  await target.run(files({ a: ['w', 'x', 'y', 'z'], b: [] }, ['x']));
  expect(ids(target)).toEqual({ a: 1, b: -1 });
  expect(target.lines('bridge').slice(2)).toEqual(['1|-1|0.75', '1|1|0.25']);
});

test('a dimension can reference a group of its own members', async () => {
  const yaml = spec()
    .replace(
      '- { name: name,',
      '- { name: sets_wk, type: integer, references: dim_group }\n      $&',
    )
    .replace(
      '{ name: name, since',
      '{ sets_wk: { from: code, references: dim_group }, name: name, since',
    );
  const target = star(yaml);
  await target.run(files({ x: ['y', 'z'], y: ['z'] }, ['x', 'y', 'z']));
  expect(target.lines('dim_code', 'code_nk', 'sets_wk').slice(2)).toEqual(['x|1', 'y|2', 'z|-2']);
  expect(read(target).x.codes).toEqual(['y', 'z']);
  // The dimension's own source no longer gives the member whose set changes.
  await target.run(files({ x: ['z'], y: ['z'] }, ['z']));
  expect(target.lines('dim_code', 'code_nk', 'sets_wk').slice(2)).toEqual(['x|2', 'y|2', 'z|-2']);
});

test('the preview of a fact shows its groups', async () => {
  onTestFinished(closePreviews);
  const source = scratchFolder(files({ a: ['x', 'y'], b: [], c: ['y', 'x'] }));
  const subject = { mapping: 'who.csv to fact' };
  const { rows } = await preview({ project: starProject(spec()), source, subject });
  expect(rows.map(({ values }) => values.join(' '))).toEqual(['a 1', 'b -2', 'c 1']);
});

test('a mapping that cannot make sets is refused', () => {
  const more = '- { id: bad, from: has.csv, to: bridge, fields: { code_wk: 1 } }';
  const problems = problemsOf(spec({ member: ', missing: reject', more }));
  expect(problems).toEqual(
    expect.arrayContaining([
      expect.stringContaining('"missing" is infer or unknown'),
      expect.stringContaining('whose set a row belongs to'),
      'Make code_wk a reference to dim_code.',
    ]),
  );
  expect(problemsOf(spec().replace('key: who', 'key: [who, code]'))).toEqual([
    expect.stringContaining('A group is found by its owner'),
  ]);
});
