import type { Browser } from '@playwright/test';
import { timeAnswer } from './time-answer.ts';
import { withWorkbench } from './with-workbench.ts';

/** From Enter in the Open dialog until something matches the selector. */
export function timeOpening(browser: Browser, path: string, selector: string): Promise<number> {
  return withWorkbench(browser, [], async (page) => {
    await page.getByRole('button', { name: 'Open a file' }).click();
    await page.getByRole('textbox', { name: 'Path' }).fill(path);
    return timeAnswer(page, selector, () => page.keyboard.press('Enter'));
  });
}

/** From the start of `warren open FILE`, with the browser running, until the same. */
export function timeLaunch(browser: Browser, path: string, selector: string): Promise<number> {
  return withWorkbench(browser, [path], async (page, startedAt) => {
    await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector);
    return performance.now() - startedAt;
  });
}
