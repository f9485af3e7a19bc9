import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { needHeadlessChromium } from '../needs.ts';
import { Canvas } from './pages/canvas.ts';
import { Workbench } from './pages/workbench.ts';

const chromium = needHeadlessChromium();

/** Gives each test `app`: a workbench in an empty folder of its own, to be started with `open`. */
export const test = base.extend({
  launchOptions: [{ executablePath: chromium }, { scope: 'worker' }],

  needsChromium: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
    async ({}, use) => {
      base.skip(!chromium);
      await use();
    },
    { auto: true },
  ],

  canvas: ({ page }, use) => use(new Canvas(page)),

  app: async ({ page }, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'scratch-')));
    const app = new Workbench(page, folder);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    // The only such dialog asks whether to leave unsaved work, which a test does on purpose.
    page.on('dialog', (dialog) => dialog.accept());
    await use(app);
    await app.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    expect(faults).toEqual([]);
  },
});

export { expect };
