import type { Connection } from '../../spec/scan/connection.ts';
import { matchName } from '../sql/match-name.ts';
import type { Session } from '../sql/session.ts';

export async function findSchema(
  session: Pick<Session, 'rows'>,
  { databaseName }: Connection,
): Promise<string> {
  const schemas = await session.rows(`
    select nspname from pg_catalog.pg_namespace
    where nspname !~ '^pg_' and nspname <> 'information_schema'`);
  const typed = databaseName || (await session.rows('select current_schema()'))[0]?.[0] || '';
  return matchName(typed, schemas, { what: 'schema', setting: 'DATABASE_NAME' });
}
