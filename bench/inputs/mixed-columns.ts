import type { Dice } from '../../examples/dice.ts';
import { DAYS, listOf, padded, TIMES } from './values.ts';
import type { Column } from './write-csv.ts';

const CODES = listOf(400, (index) => `K${padded(index * 7, 4)}`);
const GRADES = ['normal', 'low', 'high', 'unknown', '"high, repeated"'];

const KINDS: Record<string, (dice: Dice) => string> = {
  flag: (dice) => dice.pickSkewed(['N', 'Y', '']),
  grade: (dice) => dice.pickSkewed(GRADES),
  code: (dice) => dice.pickSkewed(CODES),
  score: (dice) => String(dice.between(0, 100)),
  result: (dice) => (dice.between(0, 50_000) / 100).toFixed(2),
  date: (dice) => dice.pick(DAYS),
  time: (dice) => `${dice.pick(DAYS)} ${dice.pick(TIMES)}`,
  extra: (dice) => (dice.chance(0.05) ? String(dice.between(1, 9)) : ''),
};

/** Columns of randomly chosen kinds, as a registry or a questionnaire has them. */
export function mixedColumns(count: number, dice: Dice): Column[] {
  return listOf(count, (index) => {
    const [kind, draw] = dice.pick(Object.entries(KINDS));
    return { name: `${kind}_${index + 1}`, cell: () => draw(dice) };
  });
}
