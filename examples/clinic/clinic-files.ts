import Papa from 'papaparse';
import { makeClinic } from './generate/clinic.ts';
import { plantFaults } from './generate/faults.ts';

/** The clinic's export: each file's name and bytes. It is the same on every call. */
export function clinicFiles(): Map<string, Uint8Array> {
  const clinic = plantFaults(makeClinic());
  return new Map([
    ['patients.csv', spreadsheetExport(clinic.patients)],
    ['staff.csv', databaseExport(clinic.staff)],
    ['visits.csv', databaseExport(clinic.visits)],
    ['diagnoses.csv', databaseExport(clinic.diagnoses)],
    ['prescriptions.csv', databaseExport(clinic.prescriptions)],
    ['lab_results.csv', spreadsheetExport(clinic.labResults)],
  ]);
}

function databaseExport(rows: object[]): Uint8Array {
  return Buffer.from(`${Papa.unparse(rows, { newline: '\n' })}\n`);
}

/** As Excel saves "CSV UTF-8" in much of Europe. The exported SQL reads no other encoding. */
function spreadsheetExport(rows: object[]): Uint8Array {
  const text = Papa.unparse(rows, { delimiter: ';', newline: '\r\n' });
  return Buffer.from(`\uFEFF${text}\r\n`);
}
