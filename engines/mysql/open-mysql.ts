import { parseConnection } from '../../spec/scan/connection.ts';
import type { Source } from '../../spec/scan/source-types.ts';
import type { Engine } from '../engine.ts';
import { withSession } from '../sql/session.ts';
import { sqlEngine } from '../sql/sql-engine.ts';
import { mysqlCatalog } from './catalog.ts';
import { findDatabase } from './find-database.ts';
import { mysqlServer } from './server.ts';

export function openMysql({ values }: Source): Promise<Engine> {
  const connection = parseConnection(values);
  return withSession(mysqlServer(connection), async (session) => {
    const database = await findDatabase(session, connection);
    return sqlEngine(session, mysqlCatalog(session, database));
  });
}
