import { skipToken, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { checkSpec } from '../../../spec/mapping/check/check-spec.ts';
import type { Problem } from '../../../spec/mapping/check/problem.ts';
import { hostQueries } from '../../api/host.ts';
import type { HostProject } from '../../project/project-for-host.ts';

export interface AllProblems {
  readonly problems: readonly Problem[];
  /** Why the spec could not be compared with its report. */
  readonly error: unknown;
}

/** The spec's own problems at once, and those that its report's values show once they are read. */
export function useAllProblems(project: HostProject): AllProblems {
  const own = useMemo(() => checkSpec(project.spec, project.model), [project]);
  const input = project.reportPath === undefined ? skipToken : project;
  const { data, error } = useQuery(hostQueries.deliver.check.queryOptions(input, { gcTime: 0 }));
  return { problems: data ?? own, error };
}
