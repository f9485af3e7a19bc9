import { modals } from '@mantine/modals';
import { replaceScan } from '../../spec/mapping/refit/replace-source.ts';
import { splitPath } from '../paths/split-path.ts';
import { useProject } from '../project/project.ts';
import { modelOf } from '../project/target-model.ts';
import { forgetReports, loadReport } from '../report/use-report.ts';
import { RefitReview } from './refit-review.tsx';

/** Shows what another scan report would change in the open project, and applies it if asked. */
export async function reviewScan(reportPath: string): Promise<void> {
  // A new scan often has the path of the old one.
  forgetReports();
  const report = await loadReport(reportPath);
  const { spec } = useProject.getState();
  if (!spec) return;
  modals.open({
    title: `Replace the scan with ${splitPath(reportPath).name}`,
    size: 760,
    children: (
      <RefitReview
        side="source"
        action="Replace the scan"
        model={modelOf(spec)}
        refitOf={(current) => replaceScan(current, report)}
        reportPath={reportPath}
      />
    ),
  });
}
