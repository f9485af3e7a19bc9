import { DELIMITED_FILES } from '../../spec/scan/catalogue.ts';
import { goToStep } from '../shell/step.ts';
import { scanJob, useScanId } from './scan.ts';
import { setScanValue } from './scan-values.ts';

/** Shows the Source step with this folder filled in. A scan that is under way keeps its settings. */
export function scanFolder(path: string): void {
  const isBusy = scanJob.useState.getState().status === 'running' || useScanId.getState();
  if (!isBusy) {
    setScanValue('DATA_TYPE', DELIMITED_FILES);
    setScanValue('WORKING_FOLDER', path);
  }
  goToStep('source');
}
