import { useMemo } from 'react';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import type { Problem } from '../../spec/mapping/check/problem.ts';
import { useProject } from './project.ts';
import { modelOf } from './target-model.ts';

export function useProblems(): readonly Problem[] {
  const spec = useProject((project) => project.spec);
  return useMemo(() => (spec ? checkSpec(spec, modelOf(spec)) : []), [spec]);
}
