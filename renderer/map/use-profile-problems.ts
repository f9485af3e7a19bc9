import { useMemo } from 'react';
import { checkMappingProfile } from '../../spec/mapping/check/profile/check-profile.ts';
import type { TableMapping } from '../../spec/mapping/spec.ts';
import { useProfiles } from '../report/use-report.ts';
import type { MapContext } from './map-context.ts';

/** Adds what the report shows of the open mapping. Deliver has the host do so for all of them. */
export function useProfileProblems(
  context: MapContext,
  mapping: TableMapping | undefined,
): MapContext {
  const profiles = useProfiles(mapping?.from);
  return useMemo(() => {
    if (!mapping || !profiles) return context;
    const { spec, model, problemsOf } = context;
    const all = [...problemsOf(mapping.id), ...checkMappingProfile(spec, model, mapping, profiles)];
    return { ...context, problemsOf: (id) => (id === mapping.id ? all : problemsOf(id)) };
  }, [context, mapping, profiles]);
}
