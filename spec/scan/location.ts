import { UsageFailure } from '../failure.ts';

/** The parts of a `SERVER_LOCATION`. */
export interface Location {
  readonly host: string;
  readonly port?: number;
  /** SQL Server's `host\instance`. */
  readonly instance?: string;
  /** What follows the host's slash, such as a database or a service. */
  readonly path: string;
  /** From `?key=value&…` or `;key=value;…`, with keys in lower case. */
  readonly options: Readonly<Record<string, string | undefined>>;
  readonly user?: string;
  readonly password?: string;
}

const SCHEME = /^(?:jdbc:)?([a-z][\w+-]+)(?::\/\/|:thin:(?=.*@))/i;
/** Up to the last `@` that no option comes before, since people paste passwords unescaped. */
const LOGIN =
  /^([^:/?;]*)(?:(?::(?!\d*(?:[/:][^@]*)?[?;][\w.-]+=)|\/(?![^@]*[?;][\w.-]+=))(.*))?@(?:\/\/)?/s;
const ADDRESS =
  /^(?:tcp:)?(?:\[([\da-f:.]+)\]|([\p{L}\d_.-]+))(?:\\([\w$#-]+))?(?:[:,]\s*(\d{1,5}))?(?:[/:]([^?;@]*))?(?:([?;])(.*))?$/isu;
const SECRET_OPTION =
  /(?<=[?&;])\s*[\w.-]*(?:password|pwd|secret|token)\s*=(?:\{[^}]*\}|[^&;]*)[&;]?/gi;

/** Such as `postgresql`, of a URL or a JDBC URL. */
export function schemeOf(location: string): string | undefined {
  return SCHEME.exec(location.trim())?.[1]?.toLowerCase();
}

/** Also for one that cannot be read. Taken for a path, its password would be shown or written. */
export function isUrl(place: string): boolean {
  return place.includes('://') || /^\s*jdbc:/i.test(place) || schemeOf(place) !== undefined;
}

export function isHttp(location = ''): boolean {
  return /^https?$/.test(schemeOf(location) ?? '');
}

/** Reads `host[:port][/path]`, a URL or a JDBC URL. Its failure does not quote the text. */
export function parseLocation(text: string): Location {
  const rest = text.replace(SCHEME, '');
  const [login = '', user, password] = LOGIN.exec(rest) ?? [];
  const [, ip6, name, instance, port, path = '', mark, options = ''] =
    ADDRESS.exec(rest.slice(login.length)) ?? [];
  const host = ip6 ?? name;
  if (!host || Number(port) > 65_535) {
    throw new UsageFailure(
      'SERVER_LOCATION cannot be read. Write it as host, host:port/name or a URL.',
    );
  }
  return {
    host,
    instance,
    port: port ? Number(port) : undefined,
    user: user && decode(user),
    password: password && decode(password),
    path: decode(path.replace(/\/$/, '')),
    options: mark === '?' ? optionsOf(options.split('&'), decode) : listedOptions(options),
  };
}

/** The same location, fit to be saved or shown. */
export function withoutPassword(location: string): string {
  const [scheme = ''] = SCHEME.exec(location) ?? [];
  const rest = location
    .slice(scheme.length)
    .replace(LOGIN, (login, user, password) => (password ? `${user}@` : login));
  return scheme + rest.replace(SECRET_OPTION, '').replace(/[?&;]$/, '');
}

/** Braces keep a semicolon within a value. */
function listedOptions(text: string): Location['options'] {
  const pairs = text.match(/[^;=]+=(?:\{[^}]*\}|[^;]*)/g) ?? [];
  return optionsOf(pairs, (value) => value.trim().replace(/^\{(.*)\}$/s, '$1'));
}

function optionsOf(pairs: readonly string[], read: (value: string) => string): Location['options'] {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [key = '', ...value] = pair.split('=');
      return [key.trim().toLowerCase(), read(value.join('='))];
    }),
  );
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A percent sign that escapes nothing stands for itself.
  }
}
