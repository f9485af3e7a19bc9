import { ALL_TABLES } from '../../spec/scan/table-choice.ts';
import { host } from '../api/host.ts';
import { goToStep } from '../shell/step.ts';
import { scanJob, useScanId } from './scan.ts';
import { useScanValues } from './scan-values.ts';

/** Shows the Source step with this folder filled in. A scan that is under way keeps its settings. */
export async function scanFolder(path: string): Promise<void> {
  const source = await host.scan.sourceAt.query({ path });
  const isBusy = scanJob.useState.getState().status === 'running' || useScanId.getState();
  if (!isBusy) useScanValues.setState({ ...source, TABLES_TO_SCAN: ALL_TABLES });
  goToStep('source');
}
