import { countRows } from '../duckdb/count-rows.ts';
import { duckDbReader } from '../files/duckdb-reader.ts';
import type { FileReader } from '../files/file-reader.ts';
import { readParquetSql } from './read-parquet-sql.ts';

export function createReader(): FileReader {
  return {
    kind: 'a Parquet file',
    remedy: 'Copy or export it again, without encryption.',
    ...duckDbReader(async (db, { path }) => {
      const sql = readParquetSql(path);
      return [{ name: '', estimatedRows: await countRows(db, sql), from: async () => ({ sql }) }];
    }),
  };
}
