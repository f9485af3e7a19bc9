import { join } from 'node:path';
import { seededDice } from '../../examples/dice.ts';
import { mixedColumns } from './mixed-columns.ts';
import { padded } from './values.ts';
import { type Column, writeCsv } from './write-csv.ts';

/** Small tables of 3 to 24 columns and at least 10 rows. Most have a person key. */
export function writeMany(folder: string, files = 200, mostRows = 2000): void {
  const dice = seededDice(2);
  const rowId: Column = { name: 'id', cell: (row) => String(row + 1) };
  const patientId: Column = { name: 'patient_id', cell: () => `P${dice.between(1000, 1499)}` };
  for (let file = 1; file <= files; file++) {
    const keys = dice.chance(0.7) ? [rowId, patientId] : [rowId];
    const columns = [...keys, ...mixedColumns(dice.between(2, 22), dice)];
    const rows = dice.between(10, mostRows / dice.pick([20, 4, 1]));
    writeCsv(join(folder, `table_${padded(file, 3)}.csv`), columns, rows);
  }
}
