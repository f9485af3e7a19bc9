import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { load } from '../load/load-files.ts';
import { scan } from '../scan/scan.ts';
import { scratchFolder } from '../scratch-folder.ts';

const LIMIT = 'more than 16 MB, the limit for a cell of Parquet or DuckDB.';

test.each(["repeat('x', 16000001)", "[repeat('x', 9000000), repeat('y', 9000000)]"])(
  'a scan and a load name the limit for a first row with %s',
  async (cell) => {
    const source = scratchFolder();
    await withDuckDb((db) =>
      db.run(`copy (select ${cell} as note) to '${join(source, 'a.parquet')}'`),
    );
    await expect(scan(source, { DATA_TYPE: 'Parquet' })).rejects.toThrow(LIMIT);
    const mappings = [{ from: 'a.parquet', to: 't', fields: { x: 'note' } }];
    await expect(load({ tables: { t: { x: 'text' } }, mappings }, {}, { source })).rejects.toThrow(
      LIMIT,
    );
  },
);
