import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import type { Engine } from '../engine.ts';
import { matchName } from '../sql/match-name.ts';
import { withSession } from '../sql/session.ts';
import { sqlEngine } from '../sql/sql-engine.ts';
import { teradataCatalog } from './catalog.ts';
import { teradataServer } from './connect.ts';

export async function openTeradata(values: ScanValues): Promise<Engine> {
  // Its JDBC URLs have options after a slash, with commas between them.
  const SERVER_LOCATION = values.SERVER_LOCATION?.replace(/[/,](?=\w+=)/g, ';');
  const connection = parseConnection({ ...values, SERVER_LOCATION });
  const { databaseName, options, path } = connection;
  return withSession(teradataServer(connection), async (session) => {
    const databases = await session.rows('select DatabaseName from DBC.DatabasesV');
    const wording = { what: 'database', setting: 'DATABASE_NAME' };
    const database = matchName(databaseName || options.database || path, databases, wording);
    return sqlEngine(session, teradataCatalog(session, database));
  });
}
