import { create } from 'zustand';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { createJob } from '../../api/create-job.ts';
import { host } from '../../api/host.ts';
import { onAnotherProject } from '../../project/project.ts';

export const runJob = createJob(host.cases.run.mutate);
export const initJob = createJob(host.cases.init.mutate);

interface CasesState {
  /** Undefined until the user types one. */
  readonly path?: string;
  /** The spec that the results are of. */
  readonly tested?: Spec;
}

export const useCases = create<CasesState>(() => ({}));

export function forgetResults(): void {
  runJob.reset();
  initJob.reset();
}

onAnotherProject(() => {
  useCases.setState({}, true);
  forgetResults();
});
