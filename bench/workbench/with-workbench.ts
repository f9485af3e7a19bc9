import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { startWorkbench } from '../../test/start-workbench.ts';

/**
 * Runs `warren open` with a new home and shows it in a new tab, so that nothing is cached.
 * `startedAt` is when the process was started, on the clock of `performance.now()`.
 */
export async function withWorkbench<Result>(
  browser: Browser,
  args: string[],
  work: (page: Page, startedAt: number) => Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'warren-bench-'));
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const startedAt = performance.now();
  const host = await startWorkbench(home, args);
  try {
    await page.goto(host.url);
    return await work(page, startedAt);
  } finally {
    await page.close();
    await host.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
