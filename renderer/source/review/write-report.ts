import { notifications } from '@mantine/notifications';
import { host } from '../../api/host.ts';
import { splitPath } from '../../paths/split-path.ts';
import { openFile } from '../../project/open-file.ts';
import { forgetReports } from '../../report/use-report.ts';
import { endReview, useScanId } from '../scan.ts';
import { useScanValues } from '../scan-values.ts';

/** Writes the reviewed scan's report, and opens it. */
export async function writeReport(): Promise<void> {
  const review = { id: useScanId.getState(), values: useScanValues.getState() };
  const { path, earlierKeptAs, warnings } = await host.scan.write.mutate(review);
  const kept = earlierKeptAs ? ` The earlier one is now ${splitPath(earlierKeptAs).name}.` : '';
  notifications.show({ message: `Wrote ${path}.${kept}`, autoClose: 8000 });
  if (warnings.length > 0) {
    notifications.show({ color: 'yellow', message: warnings.join(' '), autoClose: false });
  }
  forgetReports();
  await openFile(path).finally(endReview);
}
