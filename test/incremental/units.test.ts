import { describe, expect, test } from 'vitest';
import { ledgerText } from '../../host/run/ledger-text.ts';
import { star } from '../star-loads/star.ts';
import { duckDbTarget } from './targets.ts';

const ANY_REJECTS = { maxRejects: '100%' };
const lines = (header, ...rows) => `${[header, ...rows].join('\n')}\n`;

const notes = (incremental, text = 'text') => `
tables:
  - { name: note, grain: note_nk, fields: [{ name: note_nk, type: text }, { name: text, type: varchar(5) }] }
mappings:
  - { from: note.csv, to: note, key: id, incremental: ${incremental}, fields: { note_nk: id, text: "${text}" } }
`;
const noteFile = (...rows) => ({ 'note.csv': lines('id,version,text', ...rows) });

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

describe('by version', () => {
  const BY_VERSION = '{ by: version, columns: version, lookBack: 1 }';

  test('the latest version counts, and an older one overwrites it only in a full run', async () => {
    const target = star(notes('{ by: version, columns: version }'));
    const first = await target.run(
      noteFile('a,10,ten', 'a,9,nine', 'b,1,one', 'c,x,odd'),
      ANY_REJECTS,
    );
    expect(target.lines('note')).toEqual(['a|ten', 'b|one']);
    expect(first.ledger).toMatchObject([{ read: 4, loaded: 2, merged: 1, rejected: 1 }]);

    const replay = await target.run(noteFile('a,9,nine', 'c,2,two'));
    expect(target.lines('note').sort()).toEqual(['a|ten', 'b|one', 'c|two']);
    expect(target.rows('_warren/rejects')).toEqual([]);
    expect(ledgerText(replay.ledger, [])).toContain(
      '1 unchanged, the table already has a later version',
    );

    await target.run(noteFile('a,9,nine'), { full: true });
    expect(target.lines('note').sort()).toEqual(['a|nine', 'b|one', 'c|two']);
  });

  test('rows below the watermark are left unread, until one comes late or the rules change', async () => {
    const target = star(notes(BY_VERSION));
    // The first row is a version of "a" that has no stamp.
    const old = ['a,,none', 'a,1,one', 'b,2,two', 'c,3,three'];
    await target.run(noteFile(...old));
    const next = await target.run(noteFile(...old, 'd,4,too long'), ANY_REJECTS);
    expect(target.lines('note')).toEqual(['a|one', 'b|two', 'c|three']);
    expect(next.ledger).toMatchObject([
      { read: 5, loaded: 0, unchanged: 4, reasons: [{ firstRow: 5 }] },
    ]);
    expect(next.ledger[0].incremental.sames[0]).toMatchObject({
      reason: 'the stamp is below the watermark',
      rows: 2,
    });

    await target.run(noteFile(...old, 'd,4,four', 'e,1,late'));
    expect(target.lines('note', 'text').sort()).toEqual(['four', 'late', 'one', 'three', 'two']);

    const changed = await star(notes(BY_VERSION, 'upper(text)'), target.out).run(noteFile(...old));
    expect(target.lines('note', 'text').sort()).toEqual(['ONE', 'THREE', 'TWO', 'four', 'late']);
    expect(changed.ledger[0].incremental.doubt).toBe(
      'the mapping, its table or a parameter has changed',
    );
  });

  test.for([
    ['a late row beside an edit', ['a,9,edit', 'b,2,x', 'c,3,x', 'd,4,x', 'late,1,x'], 5],
    ['an older export', ['e,1,x', 'f,2,x'], 6],
    ["another site's export", ['e,1,x', 'f,2,x', 'g,3,x', 'h,4,x'], 8],
  ])('%s is not taken for the rows that were below the watermark', async ([, rows, count]) => {
    const target = star(notes(BY_VERSION));
    await target.run(noteFile('a,1,x', 'b,2,x', 'c,3,x', 'd,4,x'));
    await target.run(noteFile(...rows));
    expect(target.lines('note')).toHaveLength(count);
  });

  test('versions that count from 1 in each row hide no change', async () => {
    const target = star(notes('{ by: version, columns: version, lookBack: 3 }'));
    const busy = ['a,7,x', 'b,7,x', 'c,7,x'];
    await target.run(noteFile(...busy, 'd,1,old'));
    await target.run(noteFile(...busy, 'd,2,new'));
    expect(target.lines('note')).toContain('d|new');
  });

  test('a dimension without dates takes each member’s latest version', async () => {
    const target = star(`
tables:
  - name: dim_note
    kind: dimension
    fields: [{ name: note_wk, type: integer }, { name: note_nk, type: text }, { name: text, type: text }]
mappings:
  - { from: note.csv, to: dim_note, key: id, incremental: ${BY_VERSION}, fields: { text: text } }`);
    await target.run(noteFile('a,2,new', 'a,1,first', 'b,3,old'));
    await target.run(noteFile('a,1,first', 'b,4,newer'));
    expect(target.lines('dim_note').slice(2)).toEqual(['1|a|new', '2|b|newer']);
  });
});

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
