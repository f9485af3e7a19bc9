import type { Spec } from '../../../spec/mapping/spec.ts';
import { useDeliver } from '../deliver-state.ts';
import { loadJob } from './load-job.ts';

/** A word on the running load, or on the last one while the spec is as it ran. */
export function useLoadState(spec: Spec): string | undefined {
  const isCurrent = useDeliver(({ lastLoad }) => lastLoad?.spec === spec);
  return loadJob.useState((job) => {
    if (job.status === 'running') return 'Running…';
    if (!isCurrent) return undefined;
    if (job.status === 'done') return job.result.refusal ? 'Failed' : 'Loaded';
    return job.status === 'failed' ? 'Failed' : undefined;
  });
}
