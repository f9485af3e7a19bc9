import { pathLiteral } from '../delimited/read-csv-sql.ts';
import { countRows, duckDbReader } from '../files/duckdb-reader.ts';
import type { FileReader } from '../files/file-reader.ts';

export function createReader(): FileReader {
  return {
    kind: 'a Parquet file',
    remedy: 'Copy or export it again, without encryption.',
    ...duckDbReader(async (db, { path }) => {
      const sql = `read_parquet(${pathLiteral(path)}, hive_partitioning = false)`;
      return [{ name: '', estimatedRows: await countRows(db, sql), from: async () => ({ sql }) }];
    }),
  };
}
