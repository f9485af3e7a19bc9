import { newSpec } from '../../spec/mapping/new-spec.ts';
import { DEFAULT_TARGET_ID } from '../../spec/target/built-in-targets.ts';
import { forgetReports, loadReport } from '../report/use-report.ts';
import { goToStep } from '../shell/step.ts';
import { setProject } from './project.ts';

/** Opens a scan report as a new project. */
export async function openFile(path: string): Promise<void> {
  forgetReports();
  const work = { spec: newSpec(await loadReport(path), DEFAULT_TARGET_ID), reportPath: path };
  setProject({ ...work, saved: work });
  goToStep('profile');
}
