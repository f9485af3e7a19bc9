import { parseConnection } from '../../spec/scan/connection.ts';
import type { Source } from '../../spec/scan/source-types.ts';
import { POSTGRESQL_PROFILE } from '../dialects/postgresql/postgresql-profile.ts';
import type { Engine } from '../engine.ts';
import { withSession } from '../sql/session.ts';
import { sqlEngine } from '../sql/sql-engine.ts';
import { postgresqlCatalog, textSql } from './catalog.ts';
import { findSchema } from './find-schema.ts';
import { redshiftCatalog } from './redshift-catalog.ts';
import { POSTGRESQL_READER, postgresqlServer, REDSHIFT_READER } from './server.ts';

const REDSHIFT_PORT = 5439;

export function openPostgresql({ values }: Source): Promise<Engine> {
  const connection = parseConnection(values);
  return withSession(postgresqlServer(connection, POSTGRESQL_READER), async (session) => {
    const schema = await findSchema(session, connection);
    const engine = sqlEngine(session, postgresqlCatalog(session, schema));
    return {
      ...engine,
      aggregates: {
        dialect: POSTGRESQL_PROFILE,
        tableSql: engine.tableSql,
        textSql: (_, column) => textSql(column),
        query: (sql) => session.records(sql),
      },
    };
  });
}

export function openRedshift({ values }: Source): Promise<Engine> {
  const given = parseConnection(values);
  const connection = { ...given, port: given.port ?? REDSHIFT_PORT };
  return withSession(postgresqlServer(connection, REDSHIFT_READER), async (session) =>
    sqlEngine(session, redshiftCatalog(session, await findSchema(session, connection))),
  );
}
