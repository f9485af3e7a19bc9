import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { initCases } from '../../host/cases/init-cases.ts';
import { runCases } from '../../host/cases/run-cases.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { CLINIC } from './clinic.ts';

async function requestFor(cases) {
  const folder = scratchFolder({ ...CLINIC, ...(cases && { 'cases.yaml': cases }) });
  return { project: await openSpec(join(folder, 'spec.yaml')), path: join(folder, 'cases.yaml') };
}

const outcomes = ({ cases }) =>
  cases.map(({ status, mismatches }) => [status, ...mismatches.map(({ message }) => message)]);

test('a case can state several runs, and a failure names its run', async () => {
  const request = await requestFor(`
version: 1
cases:
  - name: A move adds a version, and a visit keeps the one of its day
    given:
      patient.csv: { id: p, city: Kigali, changed: 2020-01-01 }
      event.csv: { id: e1, patient: p, day: 2020-02-01, minutes: 70 }
    expectCount: { dim_patient: { rows: 1, where: { patient_nk: p } } }
    later:
      - given:
          patient.csv: { id: p, city: Huye, changed: 2020-06-01 }
          event.csv: { id: e2, patient: p, day: 2020-07-01, minutes: 5 }
        expect:
          dim_patient: [{ city: Kigali, is_current: false }, { city: Huye, is_current: true }]
          fact_event:
            - { event_nk: e1, patient_wk: { dim_patient: { city: Kigali } } }
            - { event_nk: e2, patient_wk: { dim_patient: { city: Huye } } }
          agg_event_year: { year: 2020, total: 75 }
          cohort_long: { patient_nk: p }
      - given: { event.csv: [] }
        expectCount: { fact_event: 2 }
  - name: Wrong on purpose
    given: { event.csv: { id: e1 } }
    later:
      - expectCount: { fact_event: 2 }
  - name: One run
    given:
      patient.csv: { id: p }
      event.csv: { patient: p, day: 2020-02-01, minutes: 70 }
    expect:
      fact_event: { date_wk: 20200201, patient_wk: { dim_patient: { patient_nk: p } } }
      agg_event_year: { year: 2020, total: 70 }
      cohort_long: { patient_nk: p }
`);
  expect(outcomes(await runCases(request))).toEqual([
    ['passed'],
    ['failed', 'Run 2: Expected 2 rows in fact_event, and found 1.'],
    ['passed'],
  ]);
});

test('a last run that expects nothing is refused', async () => {
  const request = await requestFor(`
version: 1
cases:
  - { name: Idle, given: {}, expectCount: { fact_event: 0 }, later: [{ given: {} }] }
`);
  await expect(runCases(request)).rejects.toThrow('line 4: Its last run expects nothing');
});

test('the starter cases of a warehouse reach every mapping, and pass', async () => {
  const request = await requestFor();
  await initCases(request);
  const results = await runCases(request);
  // The special members are in every load, so a starter case must name a real one.
  expect(readFileSync(request.path, 'utf8')).toMatch(
    /diagnosis_wk:\s+dim_diagnosis: { code_nk: 1 }/,
  );
  expect(outcomes(results).filter(([status]) => status === 'failed')).toEqual([]);
  expect(results.coverage.mappings).toEqual({ covered: 7, total: 7 });
});
