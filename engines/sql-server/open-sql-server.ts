import { UsageFailure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import type { Engine } from '../engine.ts';
import type { Server } from '../sql/session.ts';
import { sqlEngine, withSession } from '../sql/sql-engine.ts';
import { sqlServerCatalog } from './catalog.ts';
import { databaseOf, sqlServer } from './connect.ts';

/** Also Azure SQL, Synapse and PDW. */
export async function openSqlServer(values: ScanValues): Promise<Engine> {
  return withSession(serverOf(values), async (session) => {
    const engine = sqlEngine(session, sqlServerCatalog(session));
    await engine.listTables();
    return engine;
  });
}

export function serverOf(values: ScanValues): Server {
  const connection = parseConnection(values);
  // A login without a database lands in master, which nobody means.
  if (!databaseOf(connection)) throw new UsageFailure('Name the database in DATABASE_NAME.');
  return sqlServer(connection);
}
