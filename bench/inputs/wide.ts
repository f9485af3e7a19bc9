import { join } from 'node:path';
import { seededDice } from '../../examples/dice.ts';
import { mixedColumns } from './mixed-columns.ts';
import { padded } from './values.ts';
import { type Column, writeCsv } from './write-csv.ts';

/** One survey, with a row for each patient. */
export function writeWide(folder: string, rows = 3000, width = 2000): void {
  const patientId: Column = { name: 'patient_id', cell: (row) => `P${padded(row + 1, 6)}` };
  writeCsv(
    join(folder, 'survey.csv'),
    [patientId, ...mixedColumns(width - 1, seededDice(3))],
    rows,
  );
}
