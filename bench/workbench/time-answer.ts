import type { Page } from '@playwright/test';

/** The pause of a quick typist. */
const PAUSE_MS = 100;

/**
 * Milliseconds from the key or mouse button that `act` presses until the page has drawn a frame in
 * which the elements that match the selector have changed.
 */
export async function timeAnswer(
  page: Page,
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  await page.waitForTimeout(PAUSE_MS);
  const answer = page.evaluate(awaitAnswer, selector);
  // Evaluations run in order, so the one above is watching when this one returns.
  await page.evaluate('0');
  const [milliseconds] = await Promise.all([answer, act()]);
  return milliseconds;
}

/** Runs in the page, so it can use nothing else of this file. */
async function awaitAnswer(selector: string): Promise<number> {
  const pressedAt = new Promise<number>((resolve) => {
    for (const type of ['keydown', 'pointerdown']) {
      addEventListener(type, (event) => resolve(event.timeStamp), { capture: true, once: true });
    }
  });
  const deadline = performance.now() + 30_000;
  let before: string | undefined;
  while (performance.now() < deadline) {
    const now = [...document.querySelectorAll(selector)].map((each) => each.outerHTML).join();
    before ??= now;
    if (now !== before) {
      // An animation frame's callbacks run before its layout and paint, and a timer after them.
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - (await pressedAt);
    }
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`Nothing changed in ${selector}.`);
}
