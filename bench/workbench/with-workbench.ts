import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { startWorkbench } from '../../test/start-workbench.ts';

interface Launch {
  readonly open?: string;
  /** Files to copy into the new home, where the workbench may write beside them. */
  readonly copies?: readonly string[];
}

interface Workbench {
  readonly page: Page;
  /** Its home and its current folder. */
  readonly home: string;
  /** When the process was started, on the clock of `performance.now()`. */
  readonly startedAt: number;
}

/** Runs `warren open` with a new home and shows it in a new tab, so that nothing is cached. */
export async function withWorkbench<Result>(
  browser: Browser,
  { open, copies = [] }: Launch,
  work: (workbench: Workbench) => Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'warren-bench-'));
  for (const path of copies) copyFileSync(path, join(home, basename(path)));
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const startedAt = performance.now();
  const host = await startWorkbench(home, open ? [open] : []);
  try {
    await page.goto(host.url);
    return await work({ page, home, startedAt });
  } finally {
    await page.close();
    await host.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
