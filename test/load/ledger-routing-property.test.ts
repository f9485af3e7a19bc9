import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf } from '../csv.ts';
import { loadCoded, PEOPLE, stemMapping } from './small-vocabulary.ts';

/** What small-vocabulary.ts says of each code, as the table and the concept of each row it gives. */
const TARGETS = {
  A1: ['condition_occurrence 11'],
  A2: ['condition_occurrence 11', 'condition_occurrence 12'],
  A3: ['condition_occurrence 11', 'procedure_occurrence 16'],
  stitch: ['procedure_occurrence 16'],
  pill: ['drug_exposure 14'],
  arm: ['observation 17'],
  A5: ['observation 0'],
  unknown: ['observation 0'],
  '': ['observation 0'],
};
const TABLES = ['condition_occurrence', 'procedure_occurrence', 'drug_exposure', 'observation'];
const POLICIES = ['reject', 'filter'];

const event = fc.record({
  id: fc.constantFrom('', ...'abcdefghijklmnop'),
  who: fc.constantFrom('p', 'p', ' p', 'q', 'q', 'nobody', ''),
  day: fc.constantFrom('2020-02-29', '2020-02-29', '2020-03-01', '2020-03-01', '2021-02-29', ''),
  code: fc.constantFrom(...Object.keys(TARGETS)),
  amount: fc.constantFrom('', '2', '2', '1.5', 'many'),
  use: fc.constantFrom('y', 'y', 'y', 'y', 'n'),
});
const events = fc.array(event, { minLength: 1, maxLength: 60, size: 'max' });

/** Of the rows with one key, the least by its loaded values wins. An empty value comes last. */
function rank({ who, target, day, amount, code, key }) {
  const concept = target.split(' ')[1].padStart(2, '0');
  const quantity = /^(drug|procedure)/.test(key) ? amount || '9' : '';
  return [who.trim(), concept, day, quantity, code || '~'].join('\t');
}

/** The rules, written again in plain JavaScript. */
function expected(rows, policy, isKeyed) {
  const entry = { read: rows.length, added: 0, loaded: 0, merged: 0, filtered: 0, rejected: 0 };
  const candidates = [];
  for (const [index, row] of rows.entries()) {
    const { id, who, day, code, amount, use } = row;
    const isFaulty = ['nobody', ''].includes(who) || !day.startsWith('2020') || amount === 'many';
    if (use === 'n' || (who === 'nobody' && policy === 'filter')) entry.filtered++;
    else if (isFaulty || (isKeyed && id === '')) entry.rejected++;
    else {
      entry.added += TARGETS[code].length - 1;
      for (const target of TARGETS[code]) {
        const table = target.split(' ')[0];
        // Only a procedure's quantity must be whole.
        if (table === 'procedure_occurrence' && amount === '1.5') entry.rejected++;
        else candidates.push({ ...row, index, target, key: `${table} ${isKeyed ? id : index}` });
      }
    }
  }
  const winners = new Map();
  for (const row of candidates) {
    const best = winners.get(row.key);
    if (!best || rank(row) < rank(best)) winners.set(row.key, row);
  }
  const loaded = candidates.filter(({ key, index }) => winners.get(key).index === index);
  entry.loaded = loaded.length;
  entry.rejected += candidates.length - loaded.length;
  return { entry, targets: loaded.map(({ target }) => target) };
}

test('on dirty events that fan out and are routed, each row has one fate', async () => {
  const kinds = POLICIES.flatMap((policy) => [true, false].map((isKeyed) => ({ policy, isKeyed })));
  const mappings = kinds.map(({ policy, isKeyed }, index) =>
    stemMapping(`e${index}.csv`, {
      key: isKeyed ? 'id' : undefined,
      where: "use = 'y'",
      fields: {
        person_id: { from: 'who', references: 'person', missing: policy },
        quantity: 'amount',
      },
    }),
  );
  const property = fc.asyncProperty(fc.tuple(...kinds.map(() => events)), async (all) => {
    const files = Object.fromEntries(all.map((rows, index) => [`e${index}.csv`, csvOf(rows)]));
    const run = await loadCoded(
      { mappings: [PEOPLE, ...mappings] },
      { ...files, 'people.csv': 'id,n\np,1\nq,2\n' },
      { read: { HAS_HEADER: 'yes' } },
    );
    const wanted = kinds.map(({ policy, isKeyed }, index) => expected(all[index], policy, isKeyed));
    expect(run.ledger.slice(1)).toMatchObject(wanted.map(({ entry }) => entry));

    const found = TABLES.flatMap((table) => {
      const ids = run.column(table, `${table}_id`);
      expect(ids).toEqual(ids.map((_, index) => String(index + 1)));
      return run.column(table, `${table.split('_')[0]}_concept_id`).map((id) => `${table} ${id}`);
    });
    expect(found.sort()).toEqual(wanted.flatMap(({ targets }) => targets).sort());
    const rejected = wanted.reduce((sum, { entry }) => sum + entry.rejected, 0);
    expect(run.rows('_warren/rejects')).toHaveLength(rejected);
  });
  await fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
});
