import { parseConnection } from '../../spec/scan/connection.ts';
import type { Source } from '../../spec/scan/source-types.ts';
import type { Engine } from '../engine.ts';
import { matchName } from '../sql/match-name.ts';
import { sqlEngine, withSession } from '../sql/sql-engine.ts';
import { mysqlCatalog } from './catalog.ts';
import { mysqlServer } from './server.ts';

export function openMysql({ values }: Source): Promise<Engine> {
  const connection = parseConnection(values);
  return withSession(mysqlServer(connection), async (session) => {
    const databases = await session.rows(`
      select schema_name from information_schema.schemata
      where schema_name not in ('information_schema', 'performance_schema', 'mysql', 'sys')`);
    const typed = connection.databaseName || connection.path;
    const database = matchName(typed, databases, { what: 'database', setting: 'DATABASE_NAME' });
    return sqlEngine(session, mysqlCatalog(session, database));
  });
}
