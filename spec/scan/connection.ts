import { UsageFailure } from '../failure.ts';
import type { ScanValues } from './catalogue.ts';
import { type Location, parseLocation } from './location.ts';
import { yesOrNo } from './yes-or-no.ts';

/** How to reach a database. It holds a password: put nothing of it but `address` in a message. */
export interface Connection extends Omit<Location, 'user' | 'password'> {
  /** The host, and the port if one was given. */
  readonly address: string;
  readonly user: string;
  readonly password: string;
  /** `DATABASE_NAME`, which for most servers is a schema. */
  readonly databaseName: string;
  /** False for none. TLS always verifies the certificate and the host's name. */
  readonly tls: false | { readonly caFile?: string };
}

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1)$/i;
const ASKS_FOR_TLS = /^(true|yes|1|strict|require|verify)/i;

/** A setting of its own comes before the same in the URL. */
export function parseConnection(values: ScanValues): Connection {
  const text = values.SERVER_LOCATION?.trim();
  if (!text) throw new UsageFailure('SERVER_LOCATION is not set. Name the server.');
  const location = parseLocation(text);
  const { host, port, options } = location;
  const name = host.includes(':') ? `[${host}]` : host;
  return {
    ...location,
    address: port ? `${name}:${port}` : name,
    user: values.USER_NAME?.trim() || location.user || options.user || '',
    password: values.PASSWORD || location.password || options.password || options.pwd || '',
    databaseName: values.DATABASE_NAME?.trim() || options.schema || options.currentschema || '',
    tls: tlsFor(location, values),
  };
}

/** A URL can ask for TLS on loopback, but only `ALLOW_UNENCRYPTED` turns it off elsewhere. */
function tlsFor(
  { host, options }: Pick<Location, 'host' | 'options'>,
  values: ScanValues,
): Connection['tls'] {
  const isAllowedPlain = yesOrNo(values.ALLOW_UNENCRYPTED?.trim() || 'no');
  if (isAllowedPlain === undefined) throw new UsageFailure('ALLOW_UNENCRYPTED must be yes or no.');
  const caFile = values.TLS_CA_FILE?.trim() || options.sslrootcert || options['ssl-ca'];
  const { ssl, sslmode, usessl, encrypt } = options;
  const asks = [ssl, sslmode, options['ssl-mode'], usessl, encrypt];
  const isAskedFor = caFile || asks.some((value) => ASKS_FOR_TLS.test(value ?? ''));
  return isAllowedPlain || (LOOPBACK.test(host) && !isAskedFor) ? false : { caFile };
}

/** For a driver's own words, which may repeat what it was given. */
export function hidePassword(text: string, { password }: Pick<Connection, 'password'>): string {
  if (!password) return text;
  return text.replaceAll(password, '***').replaceAll(encodeURIComponent(password), '***');
}
