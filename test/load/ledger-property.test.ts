import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf } from '../csv.ts';
import { load } from './load-files.ts';

const spec = {
  tables: {
    person: { person_id: 'integer key', code: 'text', age: 'integer required' },
    visit: { visit_id: 'integer key', person_id: 'integer required', day: 'date' },
  },
  mappings: [
    {
      from: 'p.csv',
      to: 'person',
      key: 'id',
      where: "use = 'y'",
      fields: { code: 'id', age: 'age' },
    },
    {
      from: 'v.csv',
      to: 'visit',
      fields: { person_id: { from: 'id', references: 'person' }, day: 'day' },
    },
  ],
};

const id = fc.constantFrom('', '7', '007', 'a', 'A', 'é', '😀', '\uffee', 'a,"b', 'NULL', 'x\ny');
const age = fc.constantFrom('1', '40', '40', '', '1.5', 'old');
const day = fc.constantFrom('2020-02-29', '2021-02-29', '');
const person = fc.record({ use: fc.constantFrom('y', 'y', 'y', 'n'), id, age });
const visit = fc.record({ filler: fc.constant('x'), id, day });
const delivery = fc.record({
  people: fc.array(person, { minLength: 1, maxLength: 12 }),
  visits: fc.array(visit, { minLength: 1, maxLength: 12 }),
  ragged: fc.nat(2),
});

/** The rules, written again in plain JavaScript. It adds the new keys to `ids`. */
function expected({ people, visits, ragged }, ids) {
  const kept = people.filter((row) => row.use === 'y');
  const valid = kept.filter((row) => row.id !== '' && /^\d+$/.test(row.age));
  const keys = [...new Set(valid.map((row) => row.id))];
  const byBytes = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
  for (const key of keys.toSorted(byBytes)) if (!ids.has(key)) ids.set(key, `${ids.size + 1}`);
  const linked = visits.filter((row) => keys.includes(row.id) && row.day !== '2021-02-29');
  const entry = (read, loaded, filtered) => ({
    read,
    loaded,
    filtered,
    rejected: read - loaded - filtered,
  });
  return {
    ledger: [
      entry(people.length, keys.length, people.length - kept.length),
      entry(visits.length + ragged, linked.length, 0),
    ],
    people: keys
      .map((key) => ({ code: key, person_id: ids.get(key) }))
      .sort((a, b) => a.person_id - b.person_id),
    visitors: linked.map((row) => ids.get(row.id)).sort((a, b) => a - b),
  };
}

test('over any series of dirty deliveries, the ledger adds up and no id changes', async () => {
  const property = fc.asyncProperty(
    fc.array(delivery, { minLength: 3, maxLength: 3 }),
    async (all) => {
      const ids = new Map();
      let out;
      for (const each of all) {
        const files = {
          'p.csv': csvOf(each.people),
          'v.csv': csvOf(each.visits) + 'x,7,2020-01-01,surplus\n'.repeat(each.ragged),
        };
        const run = await load(spec, files, { out, allowEmpty: true, read: { HAS_HEADER: 'yes' } });
        out = run.out;
        const { ledger, people, visitors } = expected(each, ids);
        expect(run.ledger).toMatchObject(ledger);
        expect(run.rows('person')).toMatchObject(people);
        expect(run.column('visit', 'person_id')).toEqual(visitors);
        expect(run.rows('_warren/rejects')).toHaveLength(ledger[0].rejected + ledger[1].rejected);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});
