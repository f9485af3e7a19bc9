import { join } from 'node:path';
import { seededDice } from '../../examples/dice.ts';
import { mixedColumns } from './mixed-columns.ts';
import { padded } from './values.ts';
import { type Column, writeCsv } from './write-csv.ts';

/** One survey of 2,000 columns, with a row for each patient. */
export function writeWide(folder: string, rows = 3000): void {
  const patientId: Column = { name: 'patient_id', cell: (row) => `P${padded(row + 1, 6)}` };
  writeCsv(join(folder, 'survey.csv'), [patientId, ...mixedColumns(1999, seededDice(3))], rows);
}
