import type { TextRead, TextTable } from './text-source.ts';
import { type TextRow, withSpool } from './with-spool.ts';

/** A table whose rows are at hand. They are in the order of `fields`. */
export function rowsTable(
  name: string,
  fields: readonly string[],
  rows: readonly TextRow[],
): TextTable {
  return {
    name,
    fields,
    notes: [],
    async read(db, _wanted, use): Promise<TextRead> {
      // The last column keeps a row of empty fields from being a blank line.
      async function* batches(): AsyncGenerator<TextRow[]> {
        yield rows.map((row) => [...row, '1']);
      }
      await withSpool(db, { name, fields: [...fields.keys(), fields.length] }, batches(), use);
      return { notes: [] };
    },
  };
}
