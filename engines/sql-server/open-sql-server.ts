import { UsageFailure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import type { Source } from '../../spec/scan/source-types.ts';
import type { Engine } from '../engine.ts';
import type { Server } from '../sql/session.ts';
import { withSession } from '../sql/session.ts';
import { sqlEngine } from '../sql/sql-engine.ts';
import { sqlServerCatalog } from './catalog.ts';
import { databaseOf, sqlServer } from './connect.ts';

const EDITION = "select convert(int, serverproperty('EngineEdition'))";
const SERVERLESS = '11';

/** Also Azure SQL, Synapse and PDW. */
export async function openSqlServer({ type, values }: Source): Promise<Engine> {
  return withSession(serverOf(values), async (session) => {
    // Neither PDW nor Synapse's serverless pools have `newid`.
    const hasRandom = type.name !== 'PDW' && (await session.rows(EDITION))[0]?.[0] !== SERVERLESS;
    const engine = sqlEngine(session, sqlServerCatalog(session, hasRandom));
    // For PDW this is the first statement, at which a wrong login shows.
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
