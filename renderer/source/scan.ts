import { notifications } from '@mantine/notifications';
import { create } from 'zustand';
import type { ScanProgress } from '../../host/api-types.ts';
import { createJob } from '../api/create-job.ts';
import { showFailure } from '../api/failures.ts';
import { host, hostQueries, queryClient } from '../api/host.ts';
import { useStep } from '../shell/step.ts';
import { useScanValues } from './scan-values.ts';

export const scanJob = createJob(host.scan.measure.mutate);

/** The latest news of each table in the running scan. */
export const tableNews = new Map<string, ScanProgress>();

/** Names the scan that waits on the host to be reviewed. Empty while there is none. */
export const useScanId = create<string>(() => '');

scanJob.useState.subscribe((state) => {
  if (state.status === 'running' && state.progress) {
    tableNews.set(state.progress.table, state.progress);
  }
});

// Leaving the page would lose the scan, so the browser asks first.
window.addEventListener('beforeunload', (event) => {
  if (useScanId.getState()) event.preventDefault();
});

export async function startScan(): Promise<void> {
  tableNews.clear();
  const id = await scanJob.start(useScanValues.getState());
  if (id) useScanId.setState(id, true);
  if (useStep.getState() !== 'source') {
    const message = id ? 'The scan is ready for review' : 'The scan has stopped';
    notifications.show({ message: `${message}. Go to the Source step.`, autoClose: false });
  }
}

export function endReview(): void {
  host.scan.discard.mutate(useScanId.getState()).catch(showFailure);
  useScanId.setState('', true);
  queryClient.removeQueries(hostQueries.scan.preview.pathFilter());
}
