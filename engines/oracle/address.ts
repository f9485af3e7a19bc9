import { UsageFailure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { type Connection, parseConnection } from '../../spec/scan/connection.ts';

export interface OracleAddress {
  readonly connection: Connection;
  /** To try in turn: `host/name` does not say whether the name is a service or a SID. */
  readonly connectStrings: readonly string[];
  /** A TNS entry chooses its own protocol. */
  readonly isTns: boolean;
}

const DESCRIPTOR = /^(?:jdbc:oracle:thin:@)?(\(.*\))$/is;
const DESCRIPTOR_HOST = /\(\s*host\s*=\s*([\w.-]+)/i;

export function oracleAddress(values: ScanValues): OracleAddress {
  const location = values.SERVER_LOCATION?.trim() ?? '';
  const [, descriptor] = DESCRIPTOR.exec(location) ?? [];
  const connection = parseConnection({
    ...values,
    SERVER_LOCATION: descriptor
      ? (DESCRIPTOR_HOST.exec(descriptor)?.[1] ?? descriptor)
      : location.replace(/(^|@)tcps?:\/\//i, '$1'),
  });
  const { host, port, path, tls } = connection;
  if (descriptor || (!port && !path)) {
    return { connection, connectStrings: [descriptor ?? host], isTns: true };
  }
  if (!/^[\w.$#-]+$/.test(path)) {
    throw new UsageFailure(
      'Write SERVER_LOCATION as host:port/service, host:port/sid or a TNS name.',
    );
  }
  const [protocol, usualPort] = tls ? ['tcps', 2484] : ['tcp', 1521];
  const address = `(ADDRESS=(PROTOCOL=${protocol})(HOST=${host})(PORT=${port ?? usualPort}))`;
  const connectStrings = ['SERVICE_NAME', 'SID'].map(
    (kind) => `(DESCRIPTION=${address}(CONNECT_DATA=(${kind}=${path})))`,
  );
  return { connection, connectStrings, isTns: false };
}
