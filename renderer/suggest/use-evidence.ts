import { skipToken, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Knowledge } from '../../spec/suggest/knowledge.ts';
import { hostQueries } from '../api/host.ts';
import { useSearchedVocabulary } from '../concepts/use-concepts.ts';
import { useProject } from '../project/project.ts';
import { useProfiles, useReport, useTableProfile } from '../report/use-report.ts';

/** What the report and the vocabulary tell of one table. Undefined until its values are there. */
export function useEvidence(
  table: string | undefined,
): Pick<Knowledge, 'profiles' | 'matches'> | undefined {
  const profiles = useProfiles(table);
  const report = useReport();
  const values = useTableProfile(table);
  const isReading = report.isLoading || values.isLoading;
  const path = useProject((project) => project.reportPath);
  const origin = useProject((project) => project.origin);
  const own = useProject((project) => project.spec?.vocabulary);
  const chosen = useSearchedVocabulary();
  const input =
    path && table && values.data && (own || chosen)
      ? { path, origin, own, chosen, table: values.data.name }
      : skipToken;
  const name = values.data?.name;
  const found = useQuery(hostQueries.suggest.matches.queryOptions(input)).data;
  return useMemo(
    () =>
      isReading
        ? undefined
        : { profiles, matches: name && found ? new Map([[name, found]]) : undefined },
    [isReading, profiles, name, found],
  );
}
