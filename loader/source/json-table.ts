import { JSON_FIELD } from '../../spec/entities/json-source.ts';
import type { TextRead, TextTable, Wanted } from './text-source.ts';
import { type TextRow, withSpool } from './with-spool.ts';

/** Quoting JSON as CSV takes many times its size in memory, and a server's page may be huge. */
const PIECE_LENGTH = 1_000_000;

/** A table with a row for each of the texts. */
export function jsonTable(
  name: string,
  texts: (wanted: Wanted) => AsyncIterable<readonly string[]>,
): TextTable {
  async function* batches(wanted: Wanted): AsyncGenerator<TextRow[]> {
    let left = wanted.limit ?? Number.POSITIVE_INFINITY;
    for await (const batch of texts(wanted)) {
      yield* rowsInPieces(batch);
      left -= batch.length;
      if (left <= 0) return;
    }
  }
  return {
    name,
    fields: [JSON_FIELD.name],
    notes: [],
    async read(db, wanted, use): Promise<TextRead> {
      await withSpool(db, { name, fields: [0] }, batches(wanted), use);
      return { notes: [] };
    },
  };
}

function* rowsInPieces(texts: readonly string[]): Generator<TextRow[]> {
  let rows: TextRow[] = [];
  let length = 0;
  for (const text of texts) {
    rows.push([text]);
    length += text.length;
    if (length < PIECE_LENGTH) continue;
    yield rows;
    [rows, length] = [[], 0];
  }
  if (rows.length > 0) yield rows;
}
