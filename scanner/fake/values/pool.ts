import {
  filledDistinct,
  NEARLY_UNIQUE,
  uniquenessOf,
} from '../../../spec/relationships/key-facts.ts';
import { type Column, choosing, type Model } from '../column.ts';

/** Cells with about as many different values as the real field has, or more if it is all but a key. */
export function fromPool(
  { table, field, rows, chances }: Model,
  make: Column['cell'],
): Pick<Column, 'cell' | 'choice'> {
  const uniqueness = uniquenessOf(table, field) ?? 0;
  const count = Math.ceil(
    uniqueness >= NEARLY_UNIQUE ? rows * uniqueness : filledDistinct(field) || rows,
  );
  if (count >= rows) return { cell: make };
  const which = chances('which value');
  // Drawing from the start would leave a third of a large pool unused.
  const at = (row: number): number => (row < count ? row : Math.floor(which(row) * count));
  return choosing({ count, text: make, at });
}
