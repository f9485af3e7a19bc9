import type { Dice } from '../../examples/dice.ts';
import { listOf, padded } from './values.ts';

export interface WarehouseTable {
  name: string;
  fields: string[];
}

const SUBJECTS = ['patient', 'visit', 'order', 'claim', 'lab', 'drug', 'ward', 'referral', 'bill'];
const ASPECTS = ['history', 'line', 'detail', 'status', 'audit', 'link', 'type', 'note'];
const MEASURES = ['id', 'code', 'date', 'name', 'amount', 'flag', 'unit', 'reason'];
const FIELDS_PER_TABLE = 20;

/** The names in a hospital's warehouse, with 20 fields to a table. */
export function warehouseTables(count: number, dice: Dice): WarehouseTable[] {
  return listOf(count, (table) => ({
    name: `${dice.pick(SUBJECTS)}_${dice.pick(ASPECTS)}_${padded(table, 4)}`,
    fields: listOf(
      FIELDS_PER_TABLE,
      (field) => `${dice.pick(SUBJECTS)}_${dice.pick(MEASURES)}_${field}`,
    ),
  })).sort((a, b) => a.name.localeCompare(b.name));
}
