import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf } from '../csv.ts';
import { MAPPINGS, PARTS } from './cases.ts';
import { loadCases } from './load-steps.ts';

const who = fc.constantFrom('a', 'a', ' a', 'A', 'b', 'c', 'é', '', 'x,"y');
const day = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.integer({ min: 1, max: 20 }).map((n) => `2020-01-${String(n).padStart(2, '0')}`),
  },
  fc.constantFrom('', ' ', '2020-02-30', 'soon'),
);
const code = fc.constantFrom('x', 'y', '', ' ');
const stay = fc.record({
  id: fc.constantFrom('1', '2', '3', '5', '10', '', 'n/a'),
  who,
  start: day,
  stop: day,
  cost: fc.constantFrom('0.1', '0.2', '7', '', '1,5', '1e99'),
  dx1: code,
  dx2: code,
});
const rows = (row, most) => fc.array(row, { minLength: 2, maxLength: most, size: 'max' });
const delivery = fc.record({
  'stays.csv': rows(stay, 60),
  'people.csv': rows(
    fc.record({
      id: who,
      name: fc.constantFrom('Ann', 'Bo'),
      born: fc.constantFrom('31/01/1980', '', '?'),
    }),
    5,
  ),
  'plans.csv': rows(
    fc.record({ who, since: day, until: day, payer: fc.constantFrom('P', 'Q') }),
    10,
  ),
  'old.csv': rows(
    fc.record({ ID: fc.constant('8'), start: fc.constantFrom('02/01/2019', '31/31/2019', '') }),
    3,
  ),
});

const OVERLAP = {
  join: 'plans.csv',
  as: 'q',
  on: 'who = q.who and start <= q.until',
  expect: 'many-to-many',
};
/** Each kind of step follows one that drops, copies or merges rows. */
const CHAINS = {
  long: {
    from: 'stays.csv',
    steps: [
      { unpivot: ['dx1', 'dx2'] },
      { ...OVERLAP, kind: 'left' },
      { union: ['old.csv', 'spells'] },
      { window: { before: 'lag(value)' }, per: 'who', order: 'start desc' },
      { pick: 'first', per: ['who', 'start'], order: 'cost' },
      { join: 'people.csv', on: 'who = people.id', kind: 'left', expect: 'one-to-many' },
      { merge: ['start', 'stop'], per: 'who', aggregates: { paid: 'sum(cost)' } },
      { distinct: ['who', 'paid', 'before'] },
    ],
    show: ['who', 'paid', 'before'],
  },
  ties: {
    from: 'stays.csv',
    steps: [{ pick: 'first', per: 'who', order: 'dx1' }],
    show: ['who', 'id', 'dx2'],
  },
};

const isDay = (text) => /^2020-01-\d\d$/.test(text);
const dayNumber = (text) => Number(text.slice(-2));

/** The relation `spells`, written again: a person's days are painted, and gaps of a day closed. */
function spells(stays) {
  const sound = stays.filter(
    ({ start, stop }) => isDay(start) && (stop.trim() === '' || (isDay(stop) && stop >= start)),
  );
  return [...new Set(sound.map((row) => row.who.trim()))].flatMap((person) => {
    const own = sound.filter((row) => row.who.trim() === person);
    const covers = (day) =>
      own.some(
        ({ start, stop }) => dayNumber(start) <= day && day <= dayNumber(stop.trim() || start),
      );
    const days = Array.from({ length: 20 }, (_, at) => at + 1).filter(covers);
    const ends = days.filter((day) => !covers(day + 1));
    return days
      .filter((day) => !covers(day - 1))
      .map((first, at) => `${person} ${first} ${ends[at]}`);
  });
}

test('on dirty rows the ledger balances, and their order changes nothing', async () => {
  const painted = { from: 'spells', show: ['who', 'day(start)', 'day(stop)'] };
  const cases = { ...MAPPINGS, ...CHAINS, painted };
  const run = (tables, arrange) => {
    const files = Object.entries(tables).map(([name, all]) => [name, csvOf(arrange(all))]);
    return loadCases(cases, PARTS, Object.fromEntries(files));
  };
  const property = fc.asyncProperty(delivery, async (tables) => {
    const result = await run(tables, (all) => all);
    for (const { mapping, read, added, loaded, merged, filtered, rejected } of result.ledger) {
      expect(read + added, mapping).toBe(loaded + merged + filtered + rejected);
      expect(
        result.rejects.filter((row) => row.mapping === mapping),
        mapping,
      ).toHaveLength(rejected);
    }
    expect(result.entry('spells').read).toBe(tables['stays.csv'].length);
    expect(result.lines('painted')).toEqual(spells(tables['stays.csv']).sort());

    const reversed = await run(tables, (all) => all.toReversed());
    for (const name of Object.keys(cases))
      expect(reversed.lines(name), name).toEqual(result.lines(name));
  });
  await fc.assert(property, {
    seed: 5,
    numRuns: 3,
    endOnFailure: true,
  });
});
