import { afterAll, expect, test } from 'vitest';
import { preview } from '../../host/preview/preview.ts';
import { closePreviews } from '../../host/preview/warm-inputs.ts';
import { draftMapping } from '../../spec/suggest/draft-mapping.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { clinicFiles, clinicSpec } from './clinic.ts';
import { HOSPITAL, HOSPITAL_RUNS } from './hospital.ts';
import { star, starProject } from './star.ts';

afterAll(closePreviews);

test.for([
  ['child,,18\nadult,18,\nold,70,', 'the band overlaps another'],
  ['child,,18\nadult,65,18', 'the low limit of the band is not below its high limit'],
])('the bands %j are refused', async ([bands, reason]) => {
  const files = { ...HOSPITAL_RUNS[0], 'age.csv': `label,low,high\n${bands}\n` };
  const { refusal } = await star(HOSPITAL).run(files, { mayFail: true });
  expect(refusal).toMatch(new RegExp(`breaks the model.*${reason}`));
});

test('a band that leaves the source stays, and is found no more', async () => {
  const hospital = star(HOSPITAL);
  await hospital.run(HOSPITAL_RUNS[0]);
  await hospital.run({ ...HOSPITAL_RUNS[0], 'age.csv': 'label,low,high\nany,,\n' });
  expect(hospital.lines('dim_age', 'label').slice(2)).toEqual(['adult', 'child', 'old', 'any']);
  expect(hospital.lines('fact_stay', 'age_wk')).toEqual(['4', '4', '4', '-2', '4']);
});

test('a dimension whose source has no rows keeps its members, and gets late ones', async () => {
  const clinic = star(clinicSpec());
  await clinic.run(clinicFiles(['a,,Oslo']));
  await clinic.run(clinicFiles([], ['v,a,', 'w,b,']));
  expect(clinic.lines('dim_patient', 'patient_nk', 'city').slice(2)).toEqual([
    'a|Oslo',
    'b|Unknown',
  ]);
});

test('voided and deleted members stay, with a flag', async () => {
  const policies = "{ by: keys, voidedWhen: name = 'void', voided: flag, deleted: flag }";
  const clinic = star(
    clinicSpec()
      .replace('role: inferred }', 'role: voided }')
      .replace('key: id', `key: id\n    incremental: ${policies}`),
  );
  const flags = () => clinic.lines('dim_patient', 'patient_nk', 'is_inferred').slice(2);
  await clinic.run(clinicFiles(['a,,Oslo', 'b,,Oslo', 'c,,Oslo,void']));
  await clinic.run(clinicFiles(['a,,Oslo,void', 'c,,Oslo']));
  expect(flags()).toEqual(['a|true', 'b|true', 'c|false']);
});

test('a mapping that reads a dimension sees the late members of a later mapping', async () => {
  const clinic = star(
    clinicSpec().replace(
      'mappings:',
      `  - { name: listed, fields: [{ name: who, type: text }] }
mappings:
  - { from: target.dim_patient, to: listed, where: patient_wk > 0, fields: { who: patient_nk } }`,
    ),
  );
  await clinic.run(clinicFiles(['a'], ['v,b,']));
  expect(clinic.lines('listed')).toEqual(['a', 'b']);
});

test('the checks tell of two keys with one natural key, and refuse a broken grain', async () => {
  const spec = clinicSpec()
    .replace('patient_nk, type: varchar(10)', 'patient_nk, type: integer')
    .replace('kind: dimension', 'kind: dimension\n    grain: name');
  const patients = ['7,2020-01-01,Oslo,Ann', '7,2020-02-01,Bern,Ann', '007,,,Bo', '8,,,Bo'];
  const { checks, refusal } = await star(spec).run(clinicFiles(patients), { mayFail: true });
  expect(checks.findings).toMatchObject([
    { kind: 'grain', field: 'name', rows: 2, fatal: true },
    { kind: 'natural key', field: 'patient_nk', rows: 2, fatal: false },
  ]);
  expect(refusal).toMatch(/dim_patient.*name/);
});

test('the preview shows the ids that a first load gives', async () => {
  const [project, source] = [starProject(HOSPITAL), scratchFolder(HOSPITAL_RUNS[0])];
  const shown = async (mapping) => {
    const { rows } = await preview({ project, source, subject: { mapping } });
    return rows.map(({ values }) => values.join('|'));
  };
  expect((await shown('stay.csv to fact_stay')).slice(0, 2)).toEqual([
    'N|1|2020-02-01|3|6|2|2',
    'N|2|2020-06-01|4|-2|1|1',
  ]);
  expect((await shown('doctor.csv to dim_doctor'))[0]).toBe('ann|Dr|1|1|2020-01-01');
});

test('suggestions find the key and the date, and leave alone what Warren fills', () => {
  const { spec, model } = starProject(`${clinicSpec().split('mappings:')[0]}
source:
  - name: patient.csv
    fields: [{ name: patient_id }, { name: city }, { name: changed_at, type: date }, { name: is_current }]
  - name: visit.csv
    fields: [{ name: visit_id }, { name: patient_id }, { name: day, type: date }]
mappings: []`);
  const patients = draftMapping({ spec, model }, 'patient.csv', 'dim_patient').spec;
  const { mappings } = draftMapping({ spec: patients, model }, 'visit.csv', 'fact_visit').spec;
  const drafted = mappings.map(({ key, fields }) => ({
    key,
    fields: fields.map(({ target, arrows, rule }) => [target, arrows[0].source, rule]).sort(),
  }));
  expect(drafted).toEqual([
    {
      key: ['patient_id'],
      fields: [
        ['city', 'city', undefined],
        ['patient_nk', 'patient_id', undefined],
        ['since', 'changed_at', undefined],
      ],
    },
    {
      key: ['visit_id'],
      fields: [
        ['day', 'day', undefined],
        ['patient_wk', 'patient_id', { kind: 'reference', table: 'dim_patient' }],
        ['visit_nk', 'visit_id', undefined],
      ],
    },
  ]);
});
