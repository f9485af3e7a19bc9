import { expect, test } from 'vitest';
import { star } from '../star-loads/star.ts';
import { ANY_REJECTS, lines, noteFile, notes } from './notes.ts';

test('the limit on rejects holds for what each export gives, apart from the rows that wait', async () => {
  const target = star(notes('{ by: version, columns: version }'));
  const many = (count, prefix, rest) =>
    Array.from({ length: count }, (_, i) => `${prefix}${i},${rest}`);
  await target.run(noteFile(...many(300, 'n', '1,fine'), ...many(5, 'bad', '1,too long')));

  const sound = await target.run(noteFile('new,2,fine'));
  expect(sound.refusal).toBeUndefined();
  expect(sound.ledger).toMatchObject([{ loaded: 1, rejected: 5 }]);

  const broken = await target.run(noteFile(...many(3, 'n', '3,too long')), { mayFail: true });
  expect(broken.refusal).toContain('rejected 3 of 3 rows, more than the limit of 5%');
  expect(target.lines('note')).toHaveLength(301);
});

test('a row that an export has twice counts once, and only one that differs is rejected', async () => {
  const target = star(notes('{ by: keys }'));
  const twice = await target.run(noteFile('a,1,one', 'b,1,', 'a,1,one', 'b,1,'));
  expect(twice.ledger).toMatchObject([{ loaded: 2, filtered: 2, rejected: 0 }]);
  expect(target.rows('_warren/waiting')).toEqual([]);

  const mixed = await target.run(noteFile('c,1,x', 'c,1,X', 'c,1,x', 'c,1,X'), ANY_REJECTS);
  expect(mixed.ledger).toMatchObject([{ loaded: 1, filtered: 2, rejected: 1 }]);
  expect(target.lines('note').sort()).toEqual(['a|one', 'b|', 'c|X']);
});

test('a rejected row that has left the source is named as such, until a full run', async () => {
  const target = star(notes('{ by: keys }'));
  await target.run(noteFile('a,1,one', ',1,stray'), ANY_REJECTS);
  const next = await target.run(noteFile('a,1,one'), { mayFail: true });
  expect(next.rejects).toMatch(/includes 1 row from earlier runs.*--full/);

  await target.run(noteFile('a,1,one'), { full: true });
  expect(target.rows('_warren/rejects')).toEqual([]);
  expect(target.rows('_warren/waiting')).toEqual([]);
});

test.for(['{ by: keys }', '{ by: audit, columns: since }'])(
  'a rejected version of a member waits for its correction, with %s',
  async (incremental) => {
    const target = star(`
tables:
  - name: dim_home
    kind: dimension
    fields:
      - { name: home_wk, type: integer }
      - { name: home_nk, type: text }
      - { name: city, type: text, history: 2 }
      - { name: since, type: date, role: effective }
      - { name: until, type: date, role: end }
mappings:
  - { from: home.csv, to: dim_home, key: id, incremental: ${incremental}, fields: { city: city, since: since } }
`);
    const run = (...rows) =>
      target.run({ 'home.csv': lines('id,city,since', ...rows) }, ANY_REJECTS);
    await run('a,Oslo,2022-01-01', 'a,Bern,2021-02-30');
    await run('b,Rome,2020-01-01');
    expect(target.lines('_warren/rejects', 'content')).toEqual([expect.stringContaining('Bern')]);

    await run('a,Bern,2021-02-28');
    expect(target.rows('_warren/rejects')).toEqual([]);
    expect(target.lines('dim_home', 'home_nk', 'city', 'until').slice(2).sort()).toEqual([
      'a|Bern|2022-01-01',
      'a|Oslo|',
      'b|Rome|',
    ]);
  },
);
