import type { ScanValues } from '../spec/scan/catalogue.ts';
import { withoutPassword } from '../spec/scan/location.ts';
import type { EngineName, Source } from '../spec/scan/source-types.ts';
import type { Engine } from './engine.ts';
import type { FileFormat } from './files/file-reader.ts';

type Opener = (source: Source) => Promise<Engine>;

const openSqlServer: Opener = async (source) =>
  (await import('./sql-server/open-sql-server.ts')).openSqlServer(source);

// Each engine is imported when it is opened, so that none costs anything at start-up.
const OPENERS: Readonly<Record<string, Opener>> = {
  // Databases
  PostgreSQL: async (source) =>
    (await import('./postgresql/open-postgresql.ts')).openPostgresql(source),
  Redshift: async (source) =>
    (await import('./postgresql/open-postgresql.ts')).openRedshift(source),
  MySQL: async (source) => (await import('./mysql/open-mysql.ts')).openMysql(source),
  MariaDB: async (source) => (await import('./mysql/open-mysql.ts')).openMysql(source),
  // Warehouses
  'SQL Server': openSqlServer,
  Azure: openSqlServer,
  PDW: openSqlServer,
  Oracle: async ({ values }) => (await import('./oracle/open-oracle.ts')).openOracle(values),
  BigQuery: async ({ values }) =>
    (await import('./bigquery/open-bigquery.ts')).openBigQuery(values),
  Snowflake: async ({ values }) =>
    (await import('./snowflake/open-snowflake.ts')).openSnowflake(values),
  Databricks: async ({ values }) =>
    (await import('./databricks/open-databricks.ts')).openDatabricks(values),
  Teradata: async ({ values }) =>
    (await import('./teradata/open-teradata.ts')).openTeradata(values),
  // File formats
  SAS7bdat: files(() => import('./sas/reader.ts')),
  'MS Access': files(() => import('./access/reader.ts')),
  Parquet: files(() => import('./parquet/reader.ts')),
  DuckDB: files(() => import('./duckdb-file/reader.ts')),
  JSON: files(() => import('./json/reader.ts')),
  Excel: files(() => import('./excel/reader.ts')),
} satisfies Record<EngineName, Opener>;

/** Connects, or fails with the cause. Delimited files have no engine. */
export function openEngine(source: Source): Promise<Engine> {
  const open = OPENERS[source.type.name];
  if (!open) throw new Error(`${source.type.name} has no engine.`);
  return open({ ...source, values: withPassword(source.values) });
}

/** Takes it from the environment if neither the settings nor the URL have one. */
export function withPassword(values: ScanValues): ScanValues {
  const { SERVER_LOCATION = '' } = values;
  const isGiven = values.PASSWORD || withoutPassword(SERVER_LOCATION) !== SERVER_LOCATION;
  const PASSWORD = isGiven ? values.PASSWORD : process.env.WARREN_PASSWORD;
  return { ...values, PASSWORD };
}

function files(load: () => Promise<FileFormat>): Opener {
  return async (source) => (await import('./files/open-files.ts')).openFiles(source, await load());
}
