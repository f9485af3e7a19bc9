import { useDebouncedValue } from '@mantine/hooks';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { ScanReport } from '../../spec/profile/scan-report.ts';
import { hostQueries } from '../api/host.ts';
import { useProject } from '../project/project.ts';
import { type FoundTable, searchTables } from './search-tables.ts';

const TYPING_PAUSE_MS = 120;

interface SearchResult {
  readonly found: readonly FoundTable[];
  /** Names match at once. Values are with the host, and follow table by table. */
  readonly isSearching: boolean;
  readonly error: unknown;
}

export function useSearch(report: ScanReport, term: string): SearchResult {
  const path = useProject((project) => project.reportPath);
  const source = useProject((project) => project.spec?.source);
  const [text] = useDebouncedValue(term, TYPING_PAUSE_MS);
  const { data, error, isFetching } = useQuery(
    hostQueries.report.searchValues.queryOptions(path && text ? { path, text } : skipToken, {
      trpc: { abortOnUnmount: true },
    }),
  );
  const valueHits = text === term ? data : undefined;
  const found = useMemo(
    () => searchTables(report.tables, { term, source: source ?? [], valueHits: valueHits ?? [] }),
    [report, term, source, valueHits],
  );
  return { found, isSearching: term !== '' && (text !== term || isFetching), error };
}
