import { expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { cellLines } from '../../scanner/stores/cell-lines.ts';
import { cellStore } from '../../scanner/stores/cell-store.ts';

test('the rows of many small files reach DuckDB on the way, and each of them once', () =>
  withDuckDb(async (db) => {
    const store = await cellStore([db]);
    const note = 'x'.repeat(250_000);
    const fields = [...Array(40).keys()];
    for (const field of fields) await store.addLines(db, [cellLines([note], field, 'P1')]);

    const [{ stored }] = await db.query('select count(*) as stored from cells');
    expect(stored).toBeGreaterThan(20);
    const [rows] = await store.inParts(fields, ({ query, cells }) =>
      query(`select field from ${cells} order by field`),
    );
    expect(rows.map(({ field }) => field)).toEqual(fields);
  }));
