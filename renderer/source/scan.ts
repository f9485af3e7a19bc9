import { notifications } from '@mantine/notifications';
import { create } from 'zustand';
import type { ScanProgress } from '../../host/api-types.ts';
import { createJob } from '../api/create-job.ts';
import { showFailure } from '../api/failures.ts';
import { host, hostQueries, queryClient } from '../api/host.ts';
import { useStep } from '../shell/step.ts';
import { useScanValues } from './scan-values.ts';

/** The latest news of each table in the running scan. */
export const tableNews = new Map<string, ScanProgress>();

/** Names the scan that waits on the host to be reviewed. Empty while there is none. */
export const useScanId = create<string>(() => '');

export const scanJob = createJob(host.scan.measure.mutate, (progress) => {
  if (!progress.isOpening) tableNews.set(progress.table, progress);
});

/** Calls the user to the Source step, and so goes once they are there. */
const NOTICE = 'scan-ended';
useStep.subscribe((step) => step === 'source' && notifications.hide(NOTICE));

// Leaving the page would lose the scan, so the browser asks first.
window.addEventListener('beforeunload', (event) => {
  if (useScanId.getState()) event.preventDefault();
});

export function startScan(): Promise<void> {
  tableNews.clear();
  return runScan();
}

/** Scans only the tables that failed. If that fails too, the earlier scan is reviewed again. */
export async function resumeScan(failed: readonly string[]): Promise<void> {
  const earlier = useScanId.getState();
  for (const name of failed) tableNews.delete(name);
  useScanId.setState('', true);
  await runScan(earlier);
  if (useScanId.getState()) return;
  useScanId.setState(earlier, true);
  const job = scanJob.useState.getState();
  if (job.status === 'failed') notifications.show({ color: 'red', message: job.message });
}

async function runScan(earlier?: string): Promise<void> {
  const id = await scanJob.start({ id: earlier, values: useScanValues.getState() });
  if (id) useScanId.setState(id, true);
  if (useStep.getState() !== 'source') {
    const message = id ? 'The scan is ready for review' : 'The scan has stopped';
    notifications.show({
      id: NOTICE,
      message: `${message}. Go to the Source step.`,
      autoClose: false,
    });
  }
}

export function endReview(): void {
  host.scan.discard.mutate(useScanId.getState()).catch(showFailure);
  useScanId.setState('', true);
  queryClient.removeQueries(hostQueries.scan.preview.pathFilter());
}
