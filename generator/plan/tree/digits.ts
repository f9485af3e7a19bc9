import type { Input } from './nodes.ts';
import { integer } from './scalars.ts';

const BASE = 16;

/**
 * Small tables, from the highest place down, whose sums give each number below `count` once, and
 * some more. Databases have no common way to count, and several have no recursion.
 */
export function digitTables(count: number, column: (place: number) => string): Digits[] {
  const tables: Digits[] = [];
  for (let place = 1; place < count || place === 1; place *= BASE) {
    const length = Math.min(BASE, Math.ceil(count / place));
    const rows = Array.from({ length }, (_, digit) => [integer(digit * place)]);
    const name = column(place);
    tables.unshift({ name, input: { rows, columns: [name], as: `_digits_${place}` } });
  }
  return tables;
}

interface Digits {
  /** Of its one column. */
  readonly name: string;
  readonly input: Input;
}
