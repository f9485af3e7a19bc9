import { expect, test } from 'vitest';
import { ledgerText } from '../../host/run/ledger-text.ts';
import { star } from '../star-loads/star.ts';
import { ANY_REJECTS, noteFile, notes } from './notes.ts';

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
