import iconv from 'iconv-lite';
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
  return iconv.encode(`${Papa.unparse(rows, { newline: '\n' })}\n`, 'utf-8');
}

/** As Excel saves CSV in much of Europe. */
function spreadsheetExport(rows: object[]): Uint8Array {
  const text = Papa.unparse(rows, { delimiter: ';', newline: '\r\n' });
  return iconv.encode(`${text}\r\n`, 'windows-1252');
}
