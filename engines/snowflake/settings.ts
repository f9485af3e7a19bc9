import { UsageFailure } from '../../spec/failure.ts';
import type { ScanKey, ScanValues } from '../../spec/scan/catalogue.ts';
import { type Connection, parseConnection } from '../../spec/scan/connection.ts';

export interface SnowflakeSettings
  extends Pick<Connection, 'host' | 'address' | 'user' | 'password'> {
  readonly account: string;
  readonly accessUrl?: string;
  readonly authenticator?: string;
  readonly warehouse?: string;
  readonly role?: string;
  readonly database: string;
  readonly schema: string;
}

const DOMAIN = /\.snowflakecomputing\.(com|cn)$/i;

/** From the SNOWFLAKE_ keys, or else from a URL. */
export function snowflakeSettings(values: ScanValues): SnowflakeSettings {
  const given = (key: ScanKey): string | undefined => values[key]?.trim() || undefined;
  const location = given('SNOWFLAKE_ACCOUNT') ?? given('SERVER_LOCATION');
  if (!location) throw new UsageFailure('SNOWFLAKE_ACCOUNT is not set. Name the account.');
  const connection = parseConnection({ ...values, SERVER_LOCATION: location });
  const { host, address, port, path, options, tls } = connection;
  const [databaseInUrl, schemaInUrl] = path.split('/');

  const user = given('SNOWFLAKE_USER') ?? connection.user;
  const database = given('SNOWFLAKE_DATABASE') ?? (databaseInUrl || options.db || options.database);
  if (!user) throw new UsageFailure('SNOWFLAKE_USER is not set. Name the user.');
  if (!database) throw new UsageFailure('SNOWFLAKE_DATABASE is not set. Name the database.');
  const authenticator = given('SNOWFLAKE_AUTHENTICATOR') ?? options.authenticator;
  const password = authenticator ? '' : values.SNOWFLAKE_PASSWORD || connection.password;
  if (authenticator ? values.SNOWFLAKE_PASSWORD : !password) {
    throw new UsageFailure('Set exactly one of SNOWFLAKE_PASSWORD and SNOWFLAKE_AUTHENTICATOR.');
  }
  if (authenticator && authenticator.toLowerCase() !== 'externalbrowser') {
    throw new UsageFailure('SNOWFLAKE_AUTHENTICATOR must be externalbrowser, or empty.');
  }

  const isAddress = port !== undefined || DOMAIN.test(host);
  // An ALLOW_UNENCRYPTED left in the file for another source must not reach Snowflake itself.
  const protocol = tls || DOMAIN.test(host) ? 'https' : 'http';
  return {
    host,
    address,
    user,
    password,
    authenticator,
    database,
    account: host.replace(DOMAIN, ''),
    accessUrl: isAddress ? `${protocol}://${address}` : undefined,
    warehouse: given('SNOWFLAKE_WAREHOUSE') ?? options.warehouse,
    role: given('SNOWFLAKE_ROLE') ?? options.role,
    schema: given('SNOWFLAKE_SCHEMA') ?? (schemaInUrl || options.schema || 'PUBLIC'),
  };
}
