import { useDebouncedValue } from '@mantine/hooks';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import memoize from 'memoize';
import type { ApiOutputs } from '../../host/api-types.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { host } from '../api/host.ts';
import { typedParameters, useLoadVocabulary } from '../deliver/deliver-state.ts';
import { useDialect } from '../deliver/outputs/dialect-select.tsx';
import { useProject } from '../project/project.ts';
import { projectForHost } from '../project/project-for-host.ts';

export type Preview = ApiOutputs['preview']['rows'];
export type Subject = { readonly mapping: string } | { readonly relation: string };

const TYPING_PAUSE_MS = 150;
const ASK_AGAIN_MS = 1000;

// A query's key is turned into text, which for a whole spec would be felt at each key.
const versionOf = memoize((_spec: Spec) => crypto.randomUUID(), { cache: new WeakMap() });

/** Follows the spec as it is edited. Without a `source`, the rows are fake. */
export function usePreview(
  current: Spec,
  subject: Subject,
  source: string | undefined,
): UseQueryResult<Preview, unknown> {
  const [spec] = useDebouncedValue(current, TYPING_PAUSE_MS);
  const reportPath = useProject((project) => project.reportPath);
  const dialect = useDialect();
  const vocabulary = useLoadVocabulary(spec);
  const request = { subject, source, vocabulary, dialect, parameters: typedParameters(spec) };
  return useQuery({
    queryKey: ['preview', source, versionOf(spec), reportPath, request],
    queryFn: ({ signal }) =>
      host.preview.rows.query(
        { ...request, project: projectForHost(spec, reportPath) },
        { signal },
      ),
    // Real rows must not linger under the word "fake".
    placeholderData: (earlier, query) => (query?.queryKey[1] === source ? earlier : undefined),
    refetchInterval: ({ state }) => (state.data?.isPartial && !state.error ? ASK_AGAIN_MS : false),
    gcTime: 0,
  });
}
