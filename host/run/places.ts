import { UsageFailure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import { isHttp, isUrl, schemeOf } from '../../spec/scan/location.ts';
import { isServer, sourceTypeOf } from '../../spec/scan/source-types.ts';
import { readIniFile } from '../scan/ini-file.ts';
import { withSourceNamed } from '../scan/source-values.ts';

/** Where a load reads and writes, as the user typed it. Each may be a URL with a password. */
export interface TypedPlaces {
  /** A file, a folder, a database or HTTP URL, or the ini file of a scan. */
  readonly source?: string;
  readonly out?: string;
  /** An Athena download, as a folder or a zip file, or else whatever a source can be. */
  readonly vocabulary?: string;
  /** The scan's settings for the source. Those for TLS hold for every URL. */
  readonly read?: ScanValues;
}

/** The settings for each. `out` has them only if it is a database. */
export type Places = Partial<Record<Role, ScanValues>>;

type Role = 'source' | 'out' | 'vocabulary';

const PASSWORD_VARIABLES: Readonly<Record<Role, string>> = {
  source: 'WARREN_SOURCE_PASSWORD',
  out: 'WARREN_OUT_PASSWORD',
  vocabulary: 'WARREN_VOCABULARY_PASSWORD',
};
const ROLES: readonly Role[] = ['source', 'out', 'vocabulary'];

export async function placesOf({ source, out, vocabulary, read }: TypedPlaces): Promise<Places> {
  if (source?.trim() === '' || out?.trim() === '') {
    throw new UsageFailure('Give both the source and the destination of the load.');
  }
  const given = Object.fromEntries(Object.entries(read ?? {}).filter(([, value]) => value));
  const tls = { TLS_CA_FILE: read?.TLS_CA_FILE, ALLOW_UNENCRYPTED: read?.ALLOW_UNENCRYPTED };
  return withPasswords({
    source: source ? await sourceSettings(source, given) : undefined,
    out: out && isUrl(out) ? settingsFor(out, tls) : undefined,
    vocabulary: vocabulary ? settingsFor(vocabulary, tls) : undefined,
  });
}

async function sourceSettings(place: string, given: ScanValues): Promise<ScanValues> {
  if (isUrl(place) || !/\.ini$/i.test(place)) return settingsFor(place, given);
  return { ...(await readIniFile(place)).values, ...given };
}

function settingsFor(place: string, given: ScanValues): ScanValues {
  if (isUrl(place) && !schemeOf(place)) {
    throw new UsageFailure(
      'A URL cannot be read. Write it as postgresql://user@host/database. ' +
        'It is not shown, as it may hold a password.',
    );
  }
  return withSourceNamed(given, place);
}

/** `WARREN_PASSWORD` serves one login. Sent to a second server, it would be given away. */
function withPasswords(places: Places): Places {
  const filled: Places = { ...places };
  const loginsWithout = new Map<string, Role>();
  for (const role of ROLES) {
    const values = places[role];
    const type = values && sourceTypeOf(values);
    const isPolled = isHttp(values?.SERVER_LOCATION);
    if (!values?.SERVER_LOCATION || !(isPolled || (type && isServer(type)))) continue;
    const { password, user, address } = parseConnection(values);
    if (isPolled && !user) continue;
    const own = process.env[PASSWORD_VARIABLES[role]];
    if (!password && own) filled[role] = { ...values, PASSWORD: own };
    else if (!password) loginsWithout.set(`${user}@${address}`, role);
  }
  if (process.env.WARREN_PASSWORD && loginsWithout.size > 1) {
    const variables = [...loginsWithout.values()].map((role) => PASSWORD_VARIABLES[role]);
    throw new UsageFailure(
      `WARREN_PASSWORD would go to ${[...loginsWithout.keys()].join(' and ')}. ` +
        `Set ${variables.join(' and ')} instead.`,
    );
  }
  return filled;
}
