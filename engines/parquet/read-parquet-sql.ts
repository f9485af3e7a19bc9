import { pathLiteral } from '../delimited/read-csv-sql.ts';

/** DuckDB would otherwise make a column of each folder in the path that is named like `a=b`. */
export function readParquetSql(path: string): string {
  return `read_parquet(${pathLiteral(path)}, hive_partitioning = false)`;
}
