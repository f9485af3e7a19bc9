import { Failure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import type { Engine } from '../engine.ts';
import { matchName } from '../sql/match-name.ts';
import { withSession } from '../sql/session.ts';
import { sqlEngine } from '../sql/sql-engine.ts';
import { snowflakeCatalog } from './catalog.ts';
import { snowflakeServer } from './connect.ts';
import { snowflakeSettings } from './settings.ts';

export async function openSnowflake(values: ScanValues): Promise<Engine> {
  const settings = snowflakeSettings(values);
  return withSession(snowflakeServer(settings), async (session) => {
    // A login succeeds whatever database it names, and is then left without one.
    const [[database] = []] = await session.rows('select current_database()');
    if (!database) {
      throw new Failure(
        `There is no database ${settings.database} that this role may use. ` +
          'Check SNOWFLAKE_DATABASE and SNOWFLAKE_ROLE.',
      );
    }
    const schemas = await session.rows('select schema_name from information_schema.schemata');
    const wording = { what: 'schema', setting: 'SNOWFLAKE_SCHEMA' };
    const schema = matchName(settings.schema, schemas, wording);
    return sqlEngine(session, snowflakeCatalog(session, { database, schema }));
  });
}
