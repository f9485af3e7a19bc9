import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Profiles } from '../../spec/mapping/input-profile.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import type { ScanReport, TableProfile } from '../../spec/profile/scan-report.ts';
import { hostQueries, queryClient } from '../api/host.ts';
import { useProject } from '../project/project.ts';

const UNTIL_FORGOTTEN = { staleTime: Number.POSITIVE_INFINITY };

/** The project's report without its values. It has no data while the project has no report. */
export function useReport(): UseQueryResult<ScanReport, unknown> {
  const path = useProject((project) => project.reportPath);
  const input = path === undefined ? skipToken : { path };
  return useQuery(hostQueries.report.overview.queryOptions(input, UNTIL_FORGOTTEN));
}

/** Without its values. Rabbit-in-a-Hat's specs have the report's names in lower case. */
export function useReportedTable(table: string | undefined): TableProfile | undefined {
  const tables = useReport().data?.tables ?? [];
  return table === undefined ? undefined : findByName(tables, table);
}

/** One table of the report with its values, if the report has that table. */
export function useTableProfile(table: string | undefined): UseQueryResult<TableProfile, unknown> {
  const path = useProject((project) => project.reportPath);
  const reported = useReportedTable(table);
  const input = path && reported ? { path, table: reported.name } : skipToken;
  return useQuery(hostQueries.report.table.queryOptions(input, UNTIL_FORGOTTEN));
}

/** The report's tables, of which this one has its values once they are read. */
export function useProfiles(table: string | undefined): Profiles | undefined {
  const tables = useReport().data?.tables;
  const read = useTableProfile(table).data;
  return useMemo(
    () => tables && new Map([...tables, ...(read ? [read] : [])].map((it) => [it.name, it])),
    [tables, read],
  );
}

/** Call this when a report may have changed on disk. */
export function forgetReports(): void {
  void queryClient.resetQueries(hostQueries.report.pathFilter());
}

/** Reads a report without its values, so that `useReport` has it at once. */
export function loadReport(path: string): Promise<ScanReport> {
  return queryClient.fetchQuery(
    hostQueries.report.overview.queryOptions({ path }, UNTIL_FORGOTTEN),
  );
}
