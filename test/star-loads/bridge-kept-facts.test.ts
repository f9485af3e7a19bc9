import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { files, ids, read, spec } from './code-sets.ts';
import { star } from './star.ts';

const text = (name) => ({ name, type: 'text' });

/** Its fact is incremental, and shows its owner. */
function withKeptFacts() {
  const { tables, mappings } = parse(spec());
  const owner = { name: 'who_wk', type: 'integer', references: 'dim_who' };
  const fact = tables.at(-1);
  Object.assign(fact, { grain: 'who', fields: [...fact.fields, owner] });
  tables.push({
    name: 'dim_who',
    kind: 'dimension',
    fields: [{ name: 'who_wk', type: 'integer' }, text('who_nk')],
  });
  Object.assign(mappings[0], { key: 'who', incremental: { by: 'keys' } });
  mappings[0].fields.who_wk = { from: 'who', references: 'dim_who' };
  mappings.push({ from: 'who.csv', to: 'dim_who', key: 'who' });
  return { tables, mappings };
}

test('kept facts follow an owner that loses its set, unless the source looks partial', async () => {
  const target = star(JSON.stringify(withKeptFacts()));
  const run = (who, sets, options) =>
    target.run({ ...files(sets, ['x']), 'who.csv': files(who)['who.csv'] }, options);
  const x = ['x'];
  await run({ a: [], b: [], c: [] }, { a: x, b: x, c: x });
  const news = { d: x, e: x, f: x, g: x };
  await expect(run(news, news)).rejects.toThrow('has no rows for many of the owners');
  const { warnings } = await run({ d: [] }, { a: x, c: x, d: x });
  expect(ids(target)).toEqual({ a: 1, b: -2, c: 1, d: 1 });
  expect(warnings).toEqual([expect.stringContaining('no longer has the owner of 1 kept row')]);
  await run({ d: [] }, { b: x }, { allowEmpty: true });
  expect(ids(target)).toEqual({ a: -2, b: 1, c: -2, d: -2 });
});

test('kept facts follow sets that are kept in an incremental table', async () => {
  const { tables, mappings } = withKeptFacts();
  tables.push({ name: 'has', grain: ['who', 'code'], fields: ['who', 'code'].map(text) });
  mappings[1].from = 'target.has';
  mappings.push({
    from: 'has.csv',
    to: 'has',
    key: ['who', 'code'],
    fields: { who: 'who', code: 'code' },
    incremental: { by: 'keys', voidedWhen: "voided = '1'" },
  });
  const target = star(JSON.stringify({ tables, mappings }));
  const run = (who, has) =>
    target.run({ ...files(who, ['x', 'y']), 'has.csv': `who,code,voided\n${has.join('\n')}\n` });
  await run({ a: [], b: [], c: [] }, ['a,x,0', 'b,x,0', 'c,x,0']);
  await run({ d: [] }, ['a,y,0', 'b,x,1']);
  expect(ids(target)).toEqual({ a: 2, b: -2, c: 1, d: -2 });
  expect(read(target).a.codes).toEqual(['x', 'y']);
});
