import type { Page } from '@playwright/test';

/** What shows that an action is done: the elements that match, and hold the text if there is one. */
export type Sign = readonly [selector: string, text?: string];

/** The pause of a quick typist. */
const PAUSE_MS = 100;

/**
 * Milliseconds from the key or mouse button that `act` presses until the page has drawn a frame in
 * which the sign's elements have changed.
 */
export async function timeAnswer(
  page: Page,
  sign: Sign,
  act: () => Promise<void>,
): Promise<number> {
  await page.waitForTimeout(PAUSE_MS);
  const answer = page.evaluate(awaitAnswer, sign);
  // Evaluations run in order, so the one above is watching when this one returns.
  await page.evaluate('0');
  const [milliseconds] = await Promise.all([answer, act()]);
  return milliseconds;
}

/** Runs in the page, so it can use nothing else of this file, and no function with a name. */
async function awaitAnswer([selector, text = '']: Sign): Promise<number> {
  const pressedAt = new Promise<number>((resolve) => {
    for (const type of ['keydown', 'pointerdown']) {
      addEventListener(type, (event) => resolve(event.timeStamp), { capture: true, once: true });
    }
  });
  const start = performance.now();
  let before: string | undefined;
  while (true) {
    const matching = [...document.querySelectorAll(selector)];
    const shown = matching.filter((each) => each.textContent.includes(text));
    const now = shown.map((each) => each.outerHTML).join();
    before ??= now;
    if (now !== before) break;

    const waited = performance.now() - start;
    if (waited > 60_000) throw new Error(`Nothing changed in ${selector} ${text}.`);
    // Asking for every frame of a long job would take a share of the processor from it.
    await new Promise((next) =>
      waited < 2000 ? requestAnimationFrame(next) : setTimeout(next, 20),
    );
  }
  // An animation frame's callbacks run before its layout and paint, and a timer after them.
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - (await pressedAt);
}
