import { useDebouncedValue } from '@mantine/hooks';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ApiOutputs } from '../../host/api-types.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { isServer, type SourceType } from '../../spec/scan/source-types.ts';
import { hostQueries } from '../api/host.ts';
import { useScanValues } from './scan-values.ts';

const TYPING_PAUSE_MS = 300;

export type SourceTables = ApiOutputs['scan']['tables'];

export interface Connection {
  /** Undefined until the source that the form names has answered. */
  readonly tables?: SourceTables;
  readonly error?: unknown;
  readonly isFilledIn: boolean;
  readonly isTesting: boolean;
  test(): void;
}

/**
 * Lists the tables of files whenever the user has stopped typing where they are. A server is asked
 * only on request: half a password could lock the account, and half a name be another's host.
 */
export function useSourceTables(type: SourceType): Connection {
  const { name, connection, reading } = type;
  const keys = isServer(type) ? [...connection, ...reading] : connection;
  const typed = useScanValues((values) =>
    JSON.stringify(Object.fromEntries(keys.map((key) => [key, values[key] ?? '']))),
  );
  const [settled] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const place: ScanValues = JSON.parse(typed);
  const isFilledIn = connection.some((key) => place[key]?.trim());
  const query = useQuery(
    hostQueries.scan.tables.queryOptions(isFilledIn ? { ...place, DATA_TYPE: name } : skipToken, {
      enabled: isFilledIn && !isServer(type) && settled === typed,
    }),
  );
  return {
    tables: query.error ? undefined : query.data,
    error: query.error,
    isFilledIn,
    isTesting: query.isFetching,
    test(): void {
      if (isFilledIn) void query.refetch();
    },
  };
}
