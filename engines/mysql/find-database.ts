import type { Connection } from '../../spec/scan/connection.ts';
import { matchName } from '../sql/match-name.ts';
import type { Session } from '../sql/session.ts';

export async function findDatabase(
  session: Pick<Session, 'rows'>,
  connection: Connection,
): Promise<string> {
  const databases = await session.rows(`
    select schema_name from information_schema.schemata
    where schema_name not in ('information_schema', 'performance_schema', 'mysql', 'sys')`);
  const typed = connection.databaseName || connection.path;
  return matchName(typed, databases, { what: 'database', setting: 'DATABASE_NAME' });
}
