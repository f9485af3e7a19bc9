import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { clinicFiles } from '../../examples/clinic/clinic-files.ts';

const files = clinicFiles();

function rowsOf(name) {
  const text = new TextDecoder().decode(files.get(name));
  const { data, errors } = Papa.parse(text, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data;
}

const patients = rowsOf('patients.csv');
const visits = rowsOf('visits.csv');

test('the clinic is the same every time', () => {
  // Vitest compares bytes one by one, which takes over a second.
  const asText = (all) => [...all].map(([name, bytes]) => [name, bytes.toString('latin1')]);
  expect(asText(clinicFiles())).toEqual(asText(files));
});

test('400 patients and a training record each have visits', () => {
  const registered = new Set(patients.map((patient) => patient.patient_no));
  expect(registered.size).toBe(401);
  expect(new Set(visits.map((visit) => visit.patient_no))).toEqual(registered);
});

test('the register is saved as a European spreadsheet would, with untidy codes', () => {
  expect(files.get('patients.csv').toString()).toMatch(/^\uFEFFpatient_no;family_name;.*\r\n/);
  expect(patients.map((patient) => patient.district)).toContain('Trompe-l’œil');
  expect(new Set(patients.map((patient) => patient.sex))).toEqual(
    new Set(['F', 'M', 'f', 'm', 'female', 'male', '']),
  );
});

test('notes hold quotes and line breaks, and one visit is on a day that does not exist', () => {
  expect(visits.some(({ notes }) => notes.includes('"') && notes.includes('\n'))).toBe(true);
  expect(visits.filter((visit) => visit.visit_date === '31/02/2023')).toHaveLength(1);
});

test('one prescription has no patient, and one result was sent twice', () => {
  const registered = new Set(patients.map((patient) => patient.patient_no));
  const orphans = rowsOf('prescriptions.csv').filter((row) => !registered.has(row.patient_no));
  expect(orphans).toHaveLength(1);
  const results = rowsOf('lab_results.csv').map((row) => row.result_no);
  expect(results.length - new Set(results).size).toBe(1);
});

test('a rare illness fills more than 25 rows, all of one patient', () => {
  const rare = rowsOf('diagnoses.csv').filter((row) => row.icd10_code === 'E75.2');
  expect(rare.length).toBeGreaterThan(25);
  expect(new Set(rare.map((row) => row.patient_no)).size).toBe(1);
});
