import { DUCKDB_PROFILE } from '../../engines/dialects/duckdb/duckdb-profile.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { type Database, KEPT } from '../profile/batch.ts';

export function embeddedDatabase(db: DuckDb): Database {
  return {
    dialect: DUCKDB_PROFILE,
    query: (sql) => db.query(sql),
    keep: async (name, sql) => {
      await db.run(`create table ${name} as ${sql}`);
      return name;
    },
    keeping: async (sql, work) => {
      await db.run(`create or replace temporary table ${KEPT} as ${sql}`);
      const result = await work((each) => db.query(each));
      await db.run(`drop table ${KEPT}`);
      return result;
    },
  };
}
