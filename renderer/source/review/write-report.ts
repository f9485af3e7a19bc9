import { notifications } from '@mantine/notifications';
import { host } from '../../api/host.ts';
import { splitPath } from '../../paths/split-path.ts';
import { openFile } from '../../project/opening/open-file.ts';
import { isUnsaved, useProject } from '../../project/project.ts';
import { reviewScan } from '../../refit/review-scan.tsx';
import { forgetReports } from '../../report/use-report.ts';
import { goToStep } from '../../shell/step.ts';
import { ask } from '../../widgets/ask.tsx';
import { endReview, useScanId } from '../scan.ts';
import { useScanValues } from '../scan-values.ts';

/** Writes the reviewed scan's report, and opens it. */
export async function writeReport(): Promise<void> {
  const review = { id: useScanId.getState(), values: useScanValues.getState() };
  const { path, earlierKeptAs, warnings } = await host.scan.write.mutate(review);
  const kept = earlierKeptAs ? `. The earlier one is now ${splitPath(earlierKeptAs).name}.` : '';
  notifications.show({ title: 'Wrote the report', message: `${path}${kept}`, autoClose: 8000 });
  if (warnings.length > 0) {
    notifications.show({ color: 'yellow', message: warnings.join(' '), autoClose: false });
  }
  forgetReports();
  await openReport(path).finally(endReview);
}

/** A project that has work in it can take the new scan instead of making way for it. */
async function openReport(path: string): Promise<void> {
  const project = useProject.getState();
  const hasWork = project.file !== undefined || isUnsaved(project);
  if (!hasWork) return openFile(path);
  const answer = await ask({
    title: 'Use the new report in this project?',
    message: `You will see what it changes in ${splitPath(project.origin).name} before anything is changed.`,
    answers: ['Start a new project', 'Use it here'],
  });
  if (answer === 'Start a new project') await openFile(path);
  if (answer === 'Use it here') {
    goToStep('map');
    await reviewScan(path);
  }
}
