import { join } from 'node:path';
import { clinicProject } from '../../inputs/projects.ts';
import { scanInput } from '../../inputs/scan-inputs.ts';
import type { Row } from '../../row.ts';
import type { BenchOptions, Suite } from '../../suite.ts';
import { warrenCommand } from '../../time-processes.ts';
import { fillIn, goToStep, STATUS, showDeliverTab, timeButton } from '../../workbench/controls.ts';
import { inChromium, type Session } from '../../workbench/in-chromium.ts';
import { withWorkbench } from '../../workbench/with-workbench.ts';
import { CLAIMS_SPEC, claimsAndPatients } from '../load.ts';

const FAKE_ROWS = '20000';

/** What the workbench runs in a process of its own, against the command that does the same. */
export const jobsSuite: Suite = {
  name: 'jobs',
  async run(options): Promise<Row[]> {
    const sessions = [await scanning(options), await loading(options), await onTheClinic(options)];
    return inChromium(sessions, options.runs);
  },
};

async function scanning(options: BenchOptions): Promise<Session> {
  const { title: input, folder: claims } = await scanInput('claims', options);
  // The workbench has statistics on from the start, for its charts.
  const args = ['scan', claims, '--calculate-numeric-stats'];
  const command = warrenCommand(args, join(options.folder, 'written.xlsx'));
  return (browser) =>
    withWorkbench(browser, { open: claims }, async ({ page }) => {
      await page.getByRole('listbox', { name: 'Tables to scan' }).waitFor();
      const milliseconds = await timeButton(page, 'Scan', ['button', 'Write the report']);
      return [
        { feature: 'Scan of the default sample, with statistics', input, milliseconds, command },
      ];
    });
}

async function loading(options: BenchOptions): Promise<Session> {
  const [spec, source] = [CLAIMS_SPEC, await claimsAndPatients(options.folder)];
  const command = warrenCommand(['run', spec, '--source', source], join(options.folder, 'written'));
  return (browser) =>
    withWorkbench(browser, { open: spec }, async ({ page, home }) => {
      await page.getByRole('main', { name: 'Map' }).waitFor();
      await showDeliverTab(page, 'Load');
      await fillIn(page, 'Source', source);
      await fillIn(page, 'Destination', join(home, 'cdm'));
      const milliseconds = await timeButton(page, 'Run the load', [STATUS, 'Loaded into']);
      return [
        {
          feature: 'Load into a folder',
          input: 'Claims, and 50,000 patients',
          milliseconds,
          command,
        },
      ];
    });
}

async function onTheClinic(options: BenchOptions): Promise<Session> {
  const { title: input, spec, report } = await clinicProject(options);
  const testing = warrenCommand(['test', spec]);
  const faking = warrenCommand(
    ['fake', report, '--rows', FAKE_ROWS],
    join(options.folder, 'written'),
  );
  return (browser) =>
    withWorkbench(browser, { open: spec }, async ({ page, home }) => {
      await page.getByRole('main', { name: 'Map' }).waitFor();
      await showDeliverTab(page, 'Tests');
      const ofCases = await timeButton(page, 'Run the cases', [STATUS, 'passed']);

      await goToStep(page, 'Profile');
      await page.getByRole('button', { name: 'Fake data…' }).click();
      await page.getByLabel('Rows in each table').fill(FAKE_ROWS);
      await fillIn(page, 'Destination', join(home, 'fake'));
      const ofFake = await timeButton(page, 'Make the data', [STATUS, 'Wrote']);
      return [
        { feature: 'Test cases', input, milliseconds: ofCases, command: testing },
        { feature: 'Fake data, 20,000 rows a table', input, milliseconds: ofFake, command: faking },
      ];
    });
}
