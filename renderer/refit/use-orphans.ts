import { useMemo } from 'react';
import { type Orphan, orphansOf } from '../../spec/mapping/refit/orphans.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { modelOf } from '../project/target-model.ts';

export function useOrphans(spec: Spec | undefined): Orphan[] {
  return useMemo(() => (spec ? orphansOf(spec, modelOf(spec)) : []), [spec]);
}
