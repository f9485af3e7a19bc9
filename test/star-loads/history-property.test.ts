import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clinicFiles, clinicSpec } from './clinic.ts';
import { modelCity, modelHistory } from './history-model.ts';
import { star } from './star.ts';

// Members do not affect each other, so each load carries a few hundred histories at once.

const RUNS = 5;
const DAYS = [1, 2, 3, 4, 5, 6, 7].map((day) => `2020-01-0${day}`);
const row = fc.record({
  day: fc.constantFrom(...DAYS),
  city: fc.constantFrom('Oslo', 'oslo', 'Bern', ''),
  name: fc.constantFrom('Ann', 'Bo', ''),
  phone: fc.constantFrom('1', '2', '3', ''),
});
const byDay = { selector: ({ day }) => day, maxLength: 3 };
const inRuns = (each) => fc.array(each, { minLength: RUNS, maxLength: RUNS });

/** Each run gives any of a member's rows, in any order, and none of them ever changes. */
const steady = fc
  .uniqueArray(row, { ...byDay, minLength: 1, maxLength: DAYS.length })
  .chain((rows) => inRuns(fc.shuffledSubarray(rows, { maxLength: Math.min(3, rows.length) })));
/** A run may also give other values for a day that an earlier one gave. */
const corrected = inRuns(fc.uniqueArray(row, byDay));

test('any order of rows over any runs gives the history of all of them', async () => {
  const members = [
    ...fc.sample(steady, { seed: 8, numRuns: 300 }).map((runs) => ({ runs, isSteady: true })),
    ...fc.sample(corrected, { seed: 8, numRuns: 200 }).map((runs) => ({ runs, isSteady: false })),
  ].map((member, at) => ({ ...member, id: `p${at}` }));
  const visits = members.flatMap(({ id }) => DAYS.map((day, at) => `${id}-${at},${id},${day}`));
  const clinic = star(clinicSpec());
  let owners = new Map();

  for (let run = 0; run < RUNS; run++) {
    const patients = members.flatMap(({ id, runs }) =>
      runs[run].map(({ day, city, name, phone }) => [id, day, city, name, phone].join()),
    );
    await clinic.run(clinicFiles(patients, visits));
    const rows = clinic.rows('dim_patient');
    const byId = new Map(rows.map((it) => [it.patient_wk, it]));
    const pointed = new Map(clinic.rows('fact_visit').map((it) => [it.visit_nk, it.patient_wk]));
    for (const [id, owner] of owners) expect(byId.get(id)?.patient_nk).toBe(owner);
    owners = new Map(rows.map((it) => [it.patient_wk, it.patient_nk]));

    for (const { id, runs, isSteady } of members) {
      const given = runs.slice(0, run + 1).flatMap((some) => some.map((it) => ({ ...it, id })));
      const versions = rows
        .filter(({ patient_nk }) => patient_nk === id)
        .map(({ patient_wk, ...version }) => version)
        .sort((a, b) => (a.since < b.since ? -1 : 1));
      if (given.length === 0) {
        expect(versions).toMatchObject([{ is_inferred: 'true' }]);
        continue;
      }
      if (isSteady) expect(versions).toEqual(modelHistory(given));
      const starts = versions.map(({ since }) => since);
      expect(new Set(starts).size).toBe(starts.length);
      expect(versions.map(({ until }) => until)).toEqual([...starts.slice(1), '']);
      expect(versions.filter(({ is_current }) => is_current === 'true')).toEqual([versions.at(-1)]);
      expect(DAYS.map((_, at) => byId.get(pointed.get(`${id}-${at}`)).city)).toEqual(
        DAYS.map((day) => modelCity(given, day)),
      );
    }
  }
});
