import type { Column, Model } from '../column.ts';
import { isNumeric } from './number-column.ts';
import { shapeFiller, shapesOf } from './shapes.ts';
import { asText } from './text-column.ts';

const WHOLE_NUMBER = /^-?(?:0|[1-9]\d{0,17})$/;
const MOST_DIGITS = 15;

/** A different value in every row: first those that are `known`, and then made-up ones. */
export function keyColumn(model: Model, known: readonly string[]): Column {
  const { field, rows, chances } = model;
  const isNumber = isNumeric(field);
  const count = rows + 2 * known.length;
  const [shape] = shapesOf(model);
  const digits = /^9+$/.exec(field.disclosure?.shapes[0] ?? '')?.[0].length ?? 1;
  const first = 10 ** (Math.min(digits, MOST_DIGITS) - 1);
  const make: Column['cell'] = isNumber
    ? (index) => String(first + index)
    : shapeFiller(shape, chances('shape'), count);

  // A made-up value that is also a known one gives way to one from beyond the last row.
  const taken = new Set(known);
  const spares = new Map<string, string>();
  let next = rows;
  for (const value of known) {
    while (taken.has(make(next))) next++;
    spares.set(value, make(next++));
  }
  const cell: Column['cell'] = (row) => {
    const made = make(row);
    return known.length === 0 ? made : (known[row] ?? spares.get(made) ?? made);
  };

  const column = asText([...known, make(Math.max(0, count - 1))], { cell });
  const isInteger = isNumber && known.every((value) => WHOLE_NUMBER.test(value));
  return isInteger ? { ...column, kind: 'integer' } : column;
}
