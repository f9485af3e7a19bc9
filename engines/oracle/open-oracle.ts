import type { ScanValues } from '../../spec/scan/catalogue.ts';
import type { Engine } from '../engine.ts';
import { matchName } from '../sql/match-name.ts';
import type { Session } from '../sql/session.ts';
import { withSession } from '../sql/session.ts';
import { sqlEngine } from '../sql/sql-engine.ts';
import { oracleAddress } from './address.ts';
import { oracleCatalog } from './catalog.ts';
import { oracleServer } from './connect.ts';

export function openOracle(values: ScanValues): Promise<Engine> {
  return inSchema(values, (session, schema) => sqlEngine(session, oracleCatalog(session, schema)));
}

/** The schema is the user's own unless the settings name another. */
export async function inSchema<Result>(
  values: ScanValues,
  use: (session: Session, schema: string) => Result,
): Promise<Result> {
  const address = oracleAddress(values);
  const { databaseName, user } = address.connection;
  return withSession(oracleServer(address, values), async (session) => {
    const schemas = await session.rows('select username from all_users');
    const wording = { what: 'schema', setting: 'DATABASE_NAME' };
    return use(session, matchName(databaseName || user, schemas, wording));
  });
}
