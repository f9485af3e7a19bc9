import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clinicFiles, clinicSpec, remarks } from './clinic.ts';
import { star } from './star.ts';

const members = (clinic, ...fields) => clinic.lines('dim_patient', ...fields).slice(2);
const history = (clinic) => members(clinic, 'patient_wk', 'patient_nk', 'city', 'since', 'until');
const pointers = (clinic) => clinic.lines('fact_visit', 'visit_nk', 'patient_wk').sort().join(' ');
const bytes = (folder) =>
  [...readdirSync(folder), '_warren/member_dates.csv', '_warren/late_members.csv']
    .filter((name) => name.endsWith('.csv'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));

test('one load gives the versions, each fact that of its day, and a second changes nothing', async () => {
  const clinic = star(clinicSpec());
  const files = clinicFiles(
    [
      '7,2020-05-01,Oslo,Ann,3',
      '007,,Rome,Bo,9',
      '7,2020-01-01,Oslo,An,1',
      '7,2020-03-01,Bern,An,2',
      '7,2020-06-01,Oslo,Anne,3',
      'Unknown,,Graz,Cy',
    ],
    [
      'a,7,2019-01-01',
      'b,7,2020-03-01',
      'c,7,2020-04-30',
      'd,7,2020-05-01',
      'e,7,',
      'f,,2020-01-01',
      'g,-1,2020-01-01',
      'h, 007 ,1850-01-01',
      'i,Unknown,',
      'j,7,9999-12-31',
    ],
  );
  const first = await clinic.run(files);
  expect(clinic.lines('dim_patient')).toEqual([
    '-2||Not applicable|Not applicable|Not applicable||1900-01-01||true|false',
    '-1||Unknown|Unknown|Unknown||1900-01-01||true|false',
    '1|007|Rome|Bo|9||1900-01-01||true|false',
    '2|7|Oslo|Anne|3|2|2020-01-01|2020-03-01|false|false',
    '3|7|Bern|Anne|3|2|2020-03-01|2020-05-01|false|false',
    '4|7|Oslo|Anne|3|2|2020-05-01||true|false',
    '5|Unknown|Graz|Cy|||1900-01-01||true|false',
    '6|-1|Unknown|Unknown|Unknown||1900-01-01||true|true',
  ]);
  expect(pointers(clinic)).toBe('a|2 b|3 c|3 d|4 e|4 f|-2 g|6 h|1 i|5 j|4');
  expect(remarks(first)).toEqual([
    '1: patient_wk: patient does not match any row loaded into dim_patient, so a late-arriving member was used',
  ]);
  expect(first.checks.findings).toEqual([]);

  const before = bytes(clinic.out);
  expect(remarks(await clinic.run(files))).toEqual(remarks(first));
  expect(bytes(clinic.out)).toEqual(before);
});

test('a change with the same, an earlier or no date is kept, and told where it changes the past', async () => {
  const clinic = star(clinicSpec());
  await clinic.run(clinicFiles(['a', 'b', 'c', 'd'].map((id) => `${id},2020-05-01,Oslo,,1`)));
  const changed = clinicFiles(['a,2020-05-01,OSLO,,2', 'b,2020-02-01,Bern,,1', 'c,,,,1']);
  const second = await clinic.run(changed);
  const today = clinic.rows('dim_patient').at(-1).since;
  expect(Math.abs(Date.parse(today) - Date.now())).toBeLessThan(2 * 86_400_000);
  const expected = [
    '1|a|OSLO|2020-05-01|',
    '2|b|Oslo|2020-05-01|',
    `3|c|Oslo|2020-05-01|${today}`,
    '4|d|Oslo|2020-05-01|',
    '5|b|Bern|2020-02-01|2020-05-01',
    `6|c||${today}|`,
  ];
  expect(history(clinic)).toEqual(expected);
  expect(members(clinic, 'phone', 'old_phone')[0]).toBe('2|1');
  expect(remarks(second).sort()).toEqual([
    '1: since: an earlier run had other values for this time, which were corrected',
    '1: since: an earlier run loaded a later row, so only the history changed',
  ]);
  await clinic.run(changed);
  expect(history(clinic)).toEqual(expected);
  expect(members(clinic, 'phone', 'old_phone')[0]).toBe('2|1');
});

test('without dates, each run that sees a change starts a version, however soon it follows', async () => {
  const clinic = star(clinicSpec({ time: 'datetime', since: '' }));
  for (const city of ['Oslo', 'Bern', 'Oslo']) {
    await clinic.run(clinicFiles([`a,,${city}`], ['v,a,2020-01-01', 'w,a,']));
  }
  const rows = clinic.rows('dim_patient').slice(2);
  expect(rows.map(({ city }) => city)).toEqual(['Oslo', 'Bern', 'Oslo']);
  expect(rows.map(({ until }) => until)).toEqual([rows[1].since, rows[2].since, '']);
  expect(rows[0].since < rows[1].since && rows[1].since < rows[2].since).toBe(true);
  expect(pointers(clinic)).toBe('v|1 w|3');
});

test('two rows for one key and time are rejected where they differ', async () => {
  const clinic = star(clinicSpec());
  const rows = ['a,2020-01-01,Oslo', 'a,2020-01-01,Bern', 'b,2020-01-01,Rome', 'b,2020-01-01,Rome'];
  const result = await clinic.run(clinicFiles(rows), { mayFail: true });
  expect(result.refusal).toContain('another row has the same key and since');
  expect(result.ledger[0]).toMatchObject({ read: 4, loaded: 2, rejected: 1, filtered: 1 });
});

test.for([
  ['with', clinicSpec()],
  ['without', clinicSpec().replace(/.*role: (inferred|current).*\n/g, '')],
])('a late member is filled in place, %s the flags', async ([, spec]) => {
  const clinic = star(spec);
  const visits = ['v,x,2020-01-15', 'w,x,2020-03-01', 'y,lost,no date', 'z,far too long a key,'];
  const first = await clinic.run(clinicFiles(['a,,Rome'], visits), { maxRejects: '2' });
  expect(history(clinic)).toEqual(['1|a|Rome|1900-01-01|', '3|x|Unknown|1900-01-01|']);
  expect(remarks(first)).toContain(
    '1: patient_wk: the value from patient is longer than 10 characters',
  );

  await clinic.run(clinicFiles(['x,2020-02-01,Bern', 'x,2020-01-01,Oslo'], visits.slice(0, 2)));
  expect(history(clinic)).toEqual([
    '1|a|Rome|1900-01-01|',
    '3|x|Oslo|2020-01-01|2020-02-01',
    '4|x|Bern|2020-02-01|',
  ]);
  expect(pointers(clinic)).toBe('v|3 w|4');
});

test.for([
  ['missing: unknown', 'v|-1 w|2 x|-2'],
  ['missing: empty', 'v| w|2 x|-2'],
  ['missing: filter', 'w|2 x|-2'],
  ['missing: reject', 'w|2 x|-2'],
  ['at: "add_days(day, -1)", missing: filter', 'w|1 x|-2'],
])('a reference with { %s } points as %j', async ([reference, expected]) => {
  const clinic = star(clinicSpec({ reference }));
  const patients = ['a,2020-01-01,Oslo', 'a,2020-02-01,Bern'];
  const visits = ['v,b,2020-02-01', 'w,a,2020-02-01', 'x,,2020-02-01'];
  await clinic.run(clinicFiles(patients, visits), { maxRejects: '1' });
  expect(pointers(clinic)).toBe(expected);
  expect(members(clinic, 'patient_nk')).toEqual(['a', 'a']);
});
