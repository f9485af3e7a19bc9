import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { type Connection, parseConnection } from '../../spec/scan/connection.ts';
import { backticked } from '../dialects/quote.ts';
import { SPARK_PROFILE } from '../dialects/spark/spark-profile.ts';
import type { Engine } from '../engine.ts';
import { matchName } from '../sql/match-name.ts';
import type { Session } from '../sql/session.ts';
import { withSession } from '../sql/session.ts';
import { sqlEngine } from '../sql/sql-engine.ts';
import { databricksCatalog, textOf } from './catalog.ts';
import { databricksServer } from './connect.ts';

export async function openDatabricks(values: ScanValues): Promise<Engine> {
  // The driver speaks nothing but TLS.
  const connection = parseConnection({ ...values, ALLOW_UNENCRYPTED: 'no' });
  return withSession(await databricksServer(connection), async (session) => {
    const engine = sqlEngine(session, databricksCatalog(session, await place(session, connection)));
    return {
      ...engine,
      aggregates: {
        dialect: SPARK_PROFILE,
        tableSql: engine.tableSql,
        textSql: (_table, column) => textOf(column).sql,
        query: (sql) => session.records(sql),
      },
    };
  });
}

async function place(
  session: Session,
  { databaseName, options, path }: Connection,
): Promise<{ catalog: string; schema: string }> {
  const named = databaseName || options.connschema || (options.httppath ? path : '');
  const [typedSchema = '', typedCatalog = options.catalog ?? options.conncatalog] = named
    .split('.')
    .reverse();
  const setting = 'DATABASE_NAME (catalog.schema)';
  const catalog = typedCatalog
    ? matchName(typedCatalog, await session.rows('show catalogs'), { what: 'catalog', setting })
    : ((await session.rows('select current_catalog()'))[0]?.[0] ?? '');
  const schemas = await session.rows(`show schemas in ${backticked(catalog)}`);
  // Names that need quotes come with them.
  const bare = schemas.map(([name = '']) => [name.replace(/^`(.*)`$/s, '$1')]);
  return { catalog, schema: matchName(typedSchema, bare, { what: 'schema', setting }) };
}
