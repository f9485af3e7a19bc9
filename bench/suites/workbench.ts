import { join, resolve } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { needChromium } from '../../test/needs.ts';
import { importCms } from '../inputs/cms-project.ts';
import { writeLargeProject, writeLargeReport } from '../inputs/large-project.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import { type BenchOptions, notRun, type Suite } from '../suite.ts';
import { timingOfMilliseconds } from '../timing.ts';
import { ARROWS, timeEditing } from '../workbench/time-editing.ts';
import { timeLaunch, timeOpening } from '../workbench/time-opening.ts';
import { withWorkbench } from '../workbench/with-workbench.ts';

const OPEN_LIMIT = 1000;
const ANSWER_LIMIT = 50;
const REPORT_TABLES = '[role="listbox"][aria-label="Tables"] [role="option"]';
const NO_PUBLIC_DATA = 'set WARREN_TEST_DATA to the folder of the public test data.';

type Recorder = (action: string, milliseconds: number, limit?: number) => void;

export const workbenchSuites: Suite[] = [
  {
    name: 'canvas-cms',
    async run(options): Promise<Row[]> {
      if (!options.publicData) return notRun(NO_PUBLIC_DATA);
      return timeCanvas('CMS spec', await importCms(options.folder, options.publicData), options);
    },
  },
  {
    name: 'canvas-large',
    async run(options): Promise<Row[]> {
      const folder = join(options.folder, 'large-project');
      await prepareInput(folder, writeLargeProject);
      return timeCanvas('1,000 tables', join(folder, 'spec.yaml'), options);
    },
  },
  {
    name: 'report-synthea',
    async run(options): Promise<Row[]> {
      if (!options.publicData) return notRun(NO_PUBLIC_DATA);
      const path = resolve(options.publicData, 'scan-reports/tutorial-synthea-2025.xlsx');
      return timeReport('Synthea report', path, 250, options);
    },
  },
  {
    name: 'report-large',
    async run(options): Promise<Row[]> {
      const folder = join(options.folder, 'large-report');
      await prepareInput(folder, writeLargeReport);
      return timeReport('Report of 50 MB', join(folder, 'ScanReport.xlsx'), 2000, options);
    },
  },
];

function timeCanvas(input: string, path: string, options: BenchOptions): Promise<Row[]> {
  return inChromium(input, options, async (browser, record) => {
    record('Open', await timeOpening(browser, path, ARROWS), OPEN_LIMIT);
    record('Start Warren and open', await timeLaunch(browser, path, ARROWS));
    await withWorkbench(browser, [path], async (page) => {
      await timeEditing(page, (action, time) => record(`${action}, tables`, time, ANSWER_LIMIT));
      await page.getByRole('listbox', { name: 'Source tables' }).press('n');
      await page.keyboard.press('Enter');
      await page.getByRole('listbox', { name: 'Source fields' }).waitFor();
      await timeEditing(page, (action, time) => record(`${action}, fields`, time, ANSWER_LIMIT));
    });
  });
}

function timeReport(
  input: string,
  path: string,
  limit: number,
  options: BenchOptions,
): Promise<Row[]> {
  return inChromium(input, options, async (browser, record) => {
    record('Open', await timeOpening(browser, path, REPORT_TABLES), limit);
    record('Start Warren and open', await timeLaunch(browser, path, REPORT_TABLES));
  });
}

async function inChromium(
  input: string,
  { runs }: BenchOptions,
  runOnce: (browser: Browser, record: Recorder) => Promise<void>,
): Promise<Row[]> {
  const executablePath = needChromium();
  if (!executablePath) return notRun('install Chromium, or set WARREN_CHROMIUM to its path.');

  const answers = new Map<string, { milliseconds: number[]; limit?: number }>();
  const record: Recorder = (action, time, limit) => {
    const earlier = answers.get(action)?.milliseconds ?? [];
    answers.set(action, { milliseconds: [...earlier, time], limit });
  };
  const browser = await chromium.launch({ executablePath });
  try {
    for (let run = 0; run < runs; run++) await runOnce(browser, record);
    return [...answers].map(([feature, { milliseconds, limit }]) => ({
      feature,
      input,
      via: 'workbench',
      timing: timingOfMilliseconds(milliseconds),
      target: { slowest: limit && limit / 1000 },
    }));
  } finally {
    await browser.close();
  }
}
