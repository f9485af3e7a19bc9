import { basename, join } from 'node:path';
import { type BenchProject, largeProject } from '../../inputs/projects.ts';
import type { Row } from '../../row.ts';
import type { BenchOptions, Suite } from '../../suite.ts';
import { warrenCommand } from '../../time-processes.ts';
import {
  ARROWS,
  runCommand,
  STATUS,
  showDeliverTab,
  timeButton,
  timeKey,
  timePath,
} from '../../workbench/controls.ts';
import { type Answer, inChromium, type Session } from '../../workbench/in-chromium.ts';
import { timeAnswer } from '../../workbench/time-answer.ts';
import { withWorkbench } from '../../workbench/with-workbench.ts';

/** What the workbench does to a whole project. */
export const projectSuite: Suite = {
  name: 'project',
  async run(options): Promise<Row[]> {
    return inChromium([working(await largeProject(options), options)], options.runs);
  },
};

function working({ title: input, spec, report }: BenchProject, options: BenchOptions): Session {
  const out = join(options.folder, 'written');
  const launch = { open: basename(spec), copies: [spec, report] };
  return (browser) =>
    withWorkbench(browser, launch, async ({ page, home }): Promise<Answer[]> => {
      await page.locator(ARROWS).first().waitFor({ state: 'attached' });
      const tables = page.getByRole('listbox', { name: 'Source tables' });
      await tables.press('n');
      const previewing = await timeKey(page, 'p', [
        '[aria-label="Preview"] [role="status"]',
        'read',
      ]);
      await page.keyboard.press('p');

      await page.getByRole('textbox', { name: 'Logic' }).first().fill('Changed.');
      const saving = await timeKey(page, 'ControlOrMeta+s', [STATUS, 'Saved']);

      await runCommand(page, 'Export for Rabbit-in-a-Hat…');
      const exporting = await timePath(page, join(home, 'theirs'), ['[role="alert"]']);

      await runCommand(page, 'Replace the scan…');
      const refitting = await timePath(page, report, [`[role="dialog"] ${STATUS}`]);
      await page.getByRole('button', { name: 'Cancel' }).click();

      const checking = await timeAnswer(page, ['[role="tabpanel"] button'], () =>
        showDeliverTab(page, 'Problems'),
      );
      await showDeliverTab(page, 'Outputs');
      const generating = await timeButton(page, 'Generate: Word document', [STATUS, 'Wrote']);
      return [
        { feature: 'The first preview, on fake rows', input, milliseconds: previewing },
        { feature: 'Save', input, milliseconds: saving },
        {
          feature: 'Export',
          input,
          milliseconds: exporting,
          command: warrenCommand(['export', spec], `${out}.json.gz`),
        },
        {
          feature: 'Compare with a newer scan',
          input,
          milliseconds: refitting,
          command: warrenCommand(['refit', spec, '--report', report]),
        },
        { feature: 'Show the problems', input, milliseconds: checking },
        {
          feature: 'Generate word',
          input,
          milliseconds: generating,
          command: warrenCommand(['generate', spec, '--format', 'word'], out),
        },
      ];
    });
}
