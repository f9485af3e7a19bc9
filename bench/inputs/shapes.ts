import { join } from 'node:path';
import { type Dice, seededDice } from '../../examples/dice.ts';
import { mixedColumns } from './mixed-columns.ts';
import { DAYS, listOf, padded, TIMES } from './values.ts';
import { type Column, writeCsv } from './write-csv.ts';

const PHRASES = [
  'Seen in clinic today',
  'no fever, cough or chest pain',
  'reports a dull ache in the left knee',
  'blood pressure remains high',
  'wound is clean and dry',
  'advised rest, fluids and review in a week',
  'tolerates the new dose well',
  'referred for an ultrasound',
];

/** Clinical notes of about 1,000 characters, no two alike, with commas and line breaks. */
export function writeNotes(folder: string, rows = 100_000): void {
  const dice = seededDice(4);
  const sentence = (): string => `${dice.pick(PHRASES)} (${dice.between(1, 999)})`;
  const paragraph = (): string => listOf(dice.between(3, 14), sentence).join('. ');
  const columns: Column[] = [
    patientColumn(rows / 10, dice),
    { name: 'written_on', cell: () => dice.pick(DAYS) },
    { name: 'kind', cell: () => dice.pickSkewed(['progress', 'discharge', 'nursing']) },
    { name: 'note', cell: () => `"${listOf(3, paragraph).join('\n')}"` },
  ];
  writeCsv(join(folder, 'notes.csv'), columns, rows);
}

/** 100 columns, in which 19 cells of 20 are empty. */
export function writeSparse(folder: string, rows = 500_000): void {
  const dice = seededDice(5);
  const answers = mixedColumns(99, dice).map(
    ({ name, cell }): Column => ({ name, cell: (row) => (dice.chance(0.05) ? cell(row) : '') }),
  );
  writeCsv(join(folder, 'forms.csv'), [patientColumn(rows / 10, dice), ...answers], rows);
}

/** Six columns in which no value comes twice, and only the first is in order. */
export function writeUnique(folder: string, rows: number): void {
  const dice = seededDice(6);
  // The modulus is prime and the product stays exact, so no two rows get the same number.
  const shuffled = (row: number, factor: number): number => (row * factor) % 157_766_393;
  const hex = (number: number): string => number.toString(16).padStart(8, '0');
  const randomHex = (): string => hex(dice.between(0, 2 ** 31));
  const moment = (second: number): string =>
    `${DAYS[Math.floor(second / TIMES.length)]} ${TIMES[second % TIMES.length]}`;
  const columns: Column[] = [
    { name: 'patient_id', cell: (row) => `P${padded(row + 1, 9)}` },
    { name: 'specimen_no', cell: (row) => `S-${padded(shuffled(row, 48_271_001), 9)}` },
    { name: 'checksum', cell: (row) => hex(shuffled(row, 7919)) + listOf(3, randomHex).join('') },
    { name: 'email', cell: (row) => `user${shuffled(row, 69_621_013)}@example.org` },
    { name: 'taken_at', cell: (row) => moment(shuffled(row, 97_000_003)) },
    { name: 'reading', cell: (row) => (shuffled(row, 39_373_007) / 1000).toFixed(3) },
  ];
  writeCsv(join(folder, 'specimens.csv'), columns, rows);
}

function patientColumn(patients: number, dice: Dice): Column {
  return { name: 'patient_id', cell: () => `P${padded(dice.between(1, patients), 8)}` };
}
