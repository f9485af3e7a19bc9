import { cmsProject, largeProject, largeReport, syntheaReport } from '../../inputs/projects.ts';
import type { Row } from '../../row.ts';
import type { Suite } from '../../suite.ts';
import { ARROWS, timePath } from '../../workbench/controls.ts';
import { inChromium, type Session } from '../../workbench/in-chromium.ts';
import { withWorkbench } from '../../workbench/with-workbench.ts';

const REPORT_TABLES = '[role="listbox"][aria-label="Tables"] [role="option"]';

export const openingSuite: Suite = {
  name: 'opening',
  async run(options): Promise<Row[]> {
    const [cms, large] = [await cmsProject(options), await largeProject(options)];
    const [synthea, long] = [syntheaReport(options), await largeReport(options)];
    const sessions = [
      launching(large.title, large.spec),
      opening('Open a spec', large.title, large.spec, ARROWS, 1),
      cms && opening('Open a spec', cms.title, cms.spec, ARROWS, 1),
      cms && opening('Import', cms.title, cms.original, ARROWS, 1),
      synthea && opening('Open a report', synthea.title, synthea.report, REPORT_TABLES, 0.25),
      opening('Open a report', long.title, long.report, REPORT_TABLES, 2),
    ];
    return inChromium(
      sessions.filter((session) => session !== undefined),
      options.runs,
    );
  },
};

/** From the start of `warren open FILE`, with the browser running, until the arrows show. */
function launching(input: string, spec: string): Session {
  return (browser) =>
    withWorkbench(browser, { open: spec }, async ({ page, startedAt }) => {
      await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, ARROWS);
      const milliseconds = performance.now() - startedAt;
      return [{ feature: 'Start Warren and open a spec', input, milliseconds }];
    });
}

/** From Enter in the Open dialog until something matches the selector. */
function opening(
  feature: string,
  input: string,
  path: string,
  selector: string,
  seconds: number,
): Session {
  return (browser) =>
    withWorkbench(browser, {}, async ({ page }) => {
      await page.getByRole('button', { name: 'Open a file' }).click();
      const milliseconds = await timePath(page, path, [selector]);
      return [{ feature, input, milliseconds, target: { seconds } }];
    });
}
