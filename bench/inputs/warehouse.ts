import type { Dice } from '../../examples/dice.ts';
import { listOf, padded } from './values.ts';

export interface WarehouseTable {
  name: string;
  fields: string[];
}

const SUBJECTS = ['patient', 'visit', 'order', 'claim', 'lab', 'drug', 'ward', 'referral', 'bill'];
const ASPECTS = ['history', 'line', 'detail', 'status', 'audit', 'link', 'type', 'note'];
const MEASURES = ['id', 'code', 'date', 'name', 'amount', 'flag', 'unit', 'reason'];

/** The names in a hospital's warehouse. */
export function warehouseTables(count: number, dice: Dice, fieldsPerTable = 20): WarehouseTable[] {
  return listOf(count, (table) => ({
    name: `${dice.pick(SUBJECTS)}_${dice.pick(ASPECTS)}_${padded(table, 4)}`,
    fields: listOf(
      fieldsPerTable,
      (field) => `${dice.pick(SUBJECTS)}_${dice.pick(MEASURES)}_${field}`,
    ),
  })).sort((a, b) => a.name.localeCompare(b.name));
}
