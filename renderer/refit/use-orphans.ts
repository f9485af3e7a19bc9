import { useMemo } from 'react';
import { isError } from '../../spec/mapping/check/problem.ts';
import { type Orphan, orphansOf } from '../../spec/mapping/refit/orphans.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { modelOf } from '../project/target-model.ts';

export function useOrphans(spec: Spec | undefined): Orphan[] {
  return useMemo(() => {
    if (!spec) return [];
    const model = modelOf(spec);
    // A mapping that resolves without an error names nothing that is gone, and most do.
    const suspects = resolveSpec(spec, model).map(
      ({ target, problems }) => !target || problems.some(isError),
    );
    return orphansOf({ ...spec, mappings: spec.mappings.filter((_, at) => suspects[at]) }, model);
  }, [spec]);
}
