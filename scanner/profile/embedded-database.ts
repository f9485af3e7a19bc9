import { DUCKDB_PROFILE } from '../../engines/dialects/duckdb/duckdb-profile.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Database } from './batch.ts';

export function embeddedDatabase(db: DuckDb): Database {
  return {
    dialect: DUCKDB_PROFILE,
    query: (sql) => db.query(sql),
    keep: async (name, sql) => {
      await db.run(`create table ${name} as ${sql}`);
      return name;
    },
    keeping: async (sql, work) => {
      await db.run(`create or replace temporary table kept as ${sql}`);
      const result = await work('kept');
      await db.run('drop table kept');
      return result;
    },
  };
}
