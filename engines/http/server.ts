import { UsageFailure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { type Connection, parseConnection } from '../../spec/scan/connection.ts';
import { schemeOf } from '../../spec/scan/location.ts';
import { readAuthority } from '../connecting.ts';

/** A server to poll. Put nothing of it but `base` and `address` in a message. */
export interface HttpServer extends Pick<Connection, 'address' | 'host'> {
  /** Ends with a slash, and holds no login. Nothing outside it is asked for. */
  readonly base: URL;
  readonly authorization?: string;
  readonly ca?: string;
}

export function httpServer(values: ScanValues): HttpServer {
  const { address, host, path, options, user, password, tls } = parseConnection(values);
  const scheme = schemeOf(values.SERVER_LOCATION ?? '');
  const written = `${scheme}://${address}/${path && `${path}/`}`;
  if (Object.keys(options).length > 0 || /[?#]/.test(path) || !URL.canParse(written)) {
    throw new UsageFailure(
      'Write the source as https://user@host/path, and put any query in the endpoints of the ' +
        'spec. The URL is not shown, as it may hold a secret.',
    );
  }
  // A certificate that is named for the target's sake does not forbid plain HTTP on loopback.
  if (scheme === 'http' && parseConnection({ ...values, TLS_CA_FILE: undefined }).tls) {
    throw new UsageFailure(
      `Others on the network could read what ${address} sends. Use https://, or set ` +
        'ALLOW_UNENCRYPTED = yes (--allow-unencrypted).',
    );
  }
  const caFile = values.TLS_CA_FILE?.trim() || (tls ? tls.caFile : undefined);
  return {
    address,
    host,
    base: new URL(written),
    authorization: authorization(user, password),
    ca: readAuthority({ tls: { caFile } }),
  };
}

function authorization(user: string, given: string): string | undefined {
  if (user) {
    const password = given || process.env.WARREN_PASSWORD;
    if (password) return `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
    throw new UsageFailure('The source names a user. Set the password in WARREN_SOURCE_PASSWORD.');
  }
  const token = process.env.WARREN_SOURCE_TOKEN?.trim().replace(/^Bearer\s+/i, '');
  if (token && !/^[!-~]+$/.test(token)) {
    throw new UsageFailure('WARREN_SOURCE_TOKEN holds a space or another sign that no token has.');
  }
  return token ? `Bearer ${token}` : undefined;
}
