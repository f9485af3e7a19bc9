import { create } from 'zustand';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { createJob } from '../../api/create-job.ts';
import { host } from '../../api/host.ts';
import { useProject } from '../../project/project.ts';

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
  runJob.cancel();
  initJob.cancel();
  runJob.useState.setState({ status: 'idle' }, true);
  initJob.useState.setState({ status: 'idle' }, true);
}

useProject.subscribe((project, before) => {
  if (project.id === before.id) return;
  useCases.setState({}, true);
  forgetResults();
});
