import { LIMITS } from '../limits/limits.ts';
import { bareField } from '../mapping/bare-source.ts';

/** Makes a source table raw JSON: a row for each entity, with its text in one field. */
export interface JsonSource {
  /** The key of the entities' array, where an object is wrapped around it. */
  readonly list?: string;
  /** Where a server has them, from the URL that a run is given. It may have a query. */
  readonly endpoint?: string;
  /** The path of the number by which the server orders them. */
  readonly version: string;
  /** How many are asked for at a time. */
  readonly limit: number;
  readonly versionParameter: string;
  readonly limitParameter: string;
}

/** Those of OpenSRP. */
export const JSON_DEFAULTS = {
  version: '$.serverVersion',
  limit: 1000,
  versionParameter: 'serverVersion',
  limitParameter: 'limit',
} as const satisfies JsonSource;

export const LARGEST_PAGE = LIMITS.pageEntities.most;

export const JSON_FIELD = bareField('json', 'text');

const ENDPOINT = /^\/?[\w~-][\w.~-]*(\/[\w~-][\w.~-]*)*\/?(\?[^#\s]*)?$/;

/** A spec may come from someone else, so it can name nothing outside the URL of the run. */
export function endpointFault(endpoint: string): string | undefined {
  if (ENDPOINT.test(endpoint)) return undefined;
  return 'An endpoint is a path below the URL of the run, such as rest/event/getAll. Give the server with --source.';
}

export function jsonSentence({ endpoint, version }: JsonSource): string {
  const polled = endpoint ? ` A server is polled at ${endpoint}, in the order of ${version}.` : '';
  return `Each row is the unchanged JSON text of one entity.${polled}`;
}
