import { expect, test } from 'vitest';
import { star } from '../star-loads/star.ts';
import { ANY_REJECTS, lines, noteFile, notes } from './notes.ts';
import { duckDbTarget } from './targets.ts';

test('a source that was cut short does not empty the table', async () => {
  const target = star(notes('{ by: keys, deleted: delete }'));
  const rows = ['a,1,x', 'b,1,x', 'c,1,x', 'd,1,x', 'e,1,x'];
  await target.run(noteFile(...rows));
  for (const left of [[], rows.slice(0, 2)]) {
    await expect(target.run(noteFile(...left))).rejects.toThrow(
      /would lose most of the rows.*--allow-empty/,
    );
  }
  expect(target.rows('note')).toHaveLength(5);
  await target.run(noteFile(...rows.slice(0, 2)), { allowEmpty: true });
  expect(target.lines('note', 'note_nk')).toEqual(['a', 'b']);
});

test('a table that was replaced, or lost rows by hand, gets all its rows', async () => {
  const { out, ask, rows } = duckDbTarget();
  const incremental = notes('{ by: version, columns: version, lookBack: 1 }');
  const texts = async () => (await rows('note')).map(({ text }) => text).sort();
  await star(incremental.replace(/incremental: \{.*?\},/, ''), out).run(
    noteFile('a,1,x', 'z,1,gone'),
  );
  const file = noteFile('a,1,one', 'b,2,two');
  await star(incremental, out).run(file);
  expect(await texts()).toEqual(['one', 'two']);
  await ask("delete from note where text = 'one'");
  await star(incremental, out).run(file);
  expect(await texts()).toEqual(['one', 'two']);
});

test('a group is worked out from all its rows, also when one moves to another', async () => {
  const target = star(`
tables:
  - name: fact_order
    kind: fact
    type: accumulating
    grain: order_nk
    fields: [{ name: order_nk, type: text }, { name: steps, type: integer }, { name: total, type: integer }]
relations:
  - name: orders
    from: step.csv
    steps: [{ group: owner, aggregates: { steps: count(), total: sum(cost) } }]
mappings:
  - from: orders
    to: fact_order
    key: owner
    incremental: { by: audit, columns: at, lookBack: 1 }
    fields: { order_nk: owner, steps: steps, total: total }`);
  const file = (...rows) => ({
    'step.csv': lines('owner,cost,at', 'a,1,2020-01-01', 'c,4,2020-01-02', ...rows),
  });
  await target.run(file('a,2,2020-01-03', 'b,8,2020-06-01'));
  const { ledger } = await target.run(
    file('b,2,2020-07-01', 'b,8,2020-06-01', 'b,?,2020-07-01'),
    ANY_REJECTS,
  );
  expect(target.lines('fact_order').sort()).toEqual(['a|1|1', 'b|2|10', 'c|1|4']);
  expect(ledger).toMatchObject([{ read: 5, loaded: 2, unchanged: 1, merged: 1, rejected: 1 }]);

  await target.run({ 'step.csv': 'owner,cost,at\n' }, ANY_REJECTS);
  expect(target.rows('_warren/rejects').map(({ content }) => content)).toEqual([
    expect.stringContaining('"?"'),
  ]);
});

test('keys and the grain hold against kept rows, and a rejected row loads once they have gone', async () => {
  const mapping = (from) => `
  - from: ${from}
    to: bed
    key: id
    incremental: { by: keys, voidedWhen: bed = 'none' }
    fields: { guest: id, bed: bed }`;
  const target = star(`
tables:
  - name: bed
    grain: bed
    fields: [{ name: bed_id, type: integer }, { name: guest, type: text }, { name: bed, type: text }]
mappings:${mapping('day.csv')}${mapping('night.csv')}`);
  const files = (day, night) => ({
    'day.csv': lines('id,bed', ...day),
    'night.csv': lines('id,bed', ...night),
  });
  await target.run(files(['a,1', 'b,2'], ['c,3']));
  await expect(target.run(files([], ['d,1']))).rejects.toThrow(
    'another row of bed has the same bed',
  );
  const { ledger } = await target.run(files([], ['d,1', 'b,4']), ANY_REJECTS);
  expect(ledger[1].reasons.map(({ reason }) => reason)).toEqual([
    'a row from another mapping has the same key',
    expect.stringMatching(/^grain: /),
  ]);
  await target.run(files(['a,none'], []), ANY_REJECTS);
  expect(target.lines('bed')).toEqual(['2|b|2', '3|c|3', '4|d|1']);
});

test('a reference finds kept rows, waits for its parent, and must not dangle', async () => {
  const target = star(`
tables:
  - { name: person, fields: [{ name: person_id, type: integer, primaryKey: true }, { name: name, type: text }] }
  - name: visit
    fields:
      - { name: visit_id, type: integer, primaryKey: true }
      - { name: person_id, type: integer, references: person }
  - { name: tally, grain: person_id, fields: [{ name: person_id, type: integer }, { name: visits, type: integer }] }
mappings:
  - { from: person.csv, to: person, key: id, incremental: { by: keys, voidedWhen: name = 'gone' }, fields: { name: name } }
  - { from: visit.csv, to: visit, key: id, incremental: { by: keys }, fields: { person_id: { from: who, references: person } } }
  - from: target.visit
    to: tally
    steps: [{ group: person_id, aggregates: { visits: count() } }]
    key: person_id
    incremental: { by: keys }
    fields: { person_id: person_id, visits: visits }`);
  const files = (people, visits) => ({
    'person.csv': lines('id,name', ...people),
    'visit.csv': lines('id,who', ...visits),
  });
  await target.run(files(['p,Pia'], ['v,p', 'w,q']), ANY_REJECTS);
  await target.run(files(['q,Quinn'], ['x,p']));
  expect(target.lines('visit')).toEqual(['1|1', '2|2', '3|1']);
  expect(target.lines('tally').sort()).toEqual(['1|2', '2|1']);

  await expect(target.run(files(['q,gone'], []))).rejects.toThrow(/check/);
  await target.run(files(['q,gone'], ['w,q']), ANY_REJECTS);
  expect([target.lines('person'), target.lines('tally')]).toEqual([['1|Pia'], ['1|2']]);
});
