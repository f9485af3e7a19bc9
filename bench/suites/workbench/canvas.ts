import { cmsProject, largeProject } from '../../inputs/projects.ts';
import type { Row } from '../../row.ts';
import type { Suite } from '../../suite.ts';
import { type Answer, inChromium, type Session } from '../../workbench/in-chromium.ts';
import { timeEditing } from '../../workbench/time-editing.ts';
import { withWorkbench } from '../../workbench/with-workbench.ts';

const TARGET = { slowest: 0.05 };

export const canvasSuite: Suite = {
  name: 'canvas',
  async run(options): Promise<Row[]> {
    const projects = [await cmsProject(options), await largeProject(options)];
    // One session makes each edit ten times or more.
    return inChromium(projects.filter((project) => project !== undefined).map(editing), 1);
  },
};

function editing({ title: input, spec }: { title: string; spec: string }): Session {
  return (browser) =>
    withWorkbench(browser, { open: spec }, async ({ page }) => {
      const answers: Answer[] = [];
      const record = (action: string, milliseconds: number): void => {
        answers.push({ feature: `Canvas: ${action}`, input, milliseconds, target: TARGET });
      };
      await timeEditing(page, record);
      await page.getByRole('listbox', { name: 'Source tables' }).press('n');
      await page.keyboard.press('Enter');
      await page.getByRole('listbox', { name: 'Source fields' }).waitFor();
      await timeEditing(page, record);
      return answers;
    });
}
