import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { generated } from './generated.ts';

const SPEC = String.raw`
version: 1
target:
  name: star
  tables:
    - name: dim_patient
      kind: dimension
      fields:
        - { name: patient_wk, type: integer, primaryKey: true }
        - { name: city, type: text, history: 2 }
        - { name: since, type: date, role: effective }
        - { name: until, type: date, role: end }
    - name: fact_visit
      kind: fact
      time: day
      fields:
        - { name: patient_wk, type: integer, references: dim_patient.patient_wk }
        - { name: day, type: date }
mappings:
  - { from: patients.csv, to: dim_patient, key: id, fields: { city: city } }
  - from: visits.csv
    to: fact_visit
    fields:
      patient_wk: { from: patient, references: dim_patient }
      day: { from: day, logic: 'As in $(Admissions), in C:\exports\' }
`;

async function skeletonOfVisits(dialect) {
  const files = await generated(scratchFolder({ 'spec.yaml': SPEC }), 'skeleton', { dialect });
  return `${files['visits.csv_to_fact_visit.sql']}`;
}

test("a skeleton tells which version a fact's time finds", async () => {
  expect(await skeletonOfVisits('duckdb')).toContain('in the version that was valid at day');
});

test.for([
  ['spark', 'a backslash at its end', /\\$/m],
  ['sqlserver', 'a variable of sqlcmd', /\$\(/],
])('a comment for %s stays text, also with %s', async ([dialect, , harmful]) => {
  const sql = await skeletonOfVisits(dialect);
  expect(sql).toContain('-- Logic: As in $');
  expect(sql).not.toMatch(harmful);
});
