import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import axe from 'axe-core';
import { startWorkbench } from '../../start-workbench.ts';

/** The themes differ in their colours alone, so the other rules run once. */
const AXE_RULES = { dark: { runOnly: ['color-contrast', 'link-in-text-block'] }, light: {} };

/** For a frame after a click on the canvas, they are still those of the earlier selection. */
export function settledDetails(page) {
  const busy = page.locator('[aria-busy="true"]');
  return page.getByRole('complementary', { name: 'Details' }).filter({ hasNot: busy });
}

/** A guess of the host's that arrives between the selecting and the typing would stay in the text. */
export async function fillOverGuess(input, text) {
  await expect(async () => {
    await input.fill(text);
    expect(await input.inputValue()).toBe(text);
  }).toPass();
}

/** The window as a whole. Each step has a page object of its own. */
export class Workbench {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    this.details = settledDetails(page);
    this.status = page.getByRole('status', { name: 'Saving' });
    this.dialog = page.getByRole('dialog');
  }

  path(name) {
    return join(this.folder, name);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** Runs `warren open` with these arguments, in place of any earlier run, and shows it. */
  async open(...args) {
    await this.stop();
    this.host = await startWorkbench(this.folder, args);
    await this.page.goto(this.host.url);
    await expect(this.page.getByRole('main')).toBeVisible();
    if (args.length === 0) return;
    // The start screen shows until the file has opened, which then chooses the step.
    const outcome = 'main:not([aria-label="Start"]), [role="dialog"], [role="alert"]';
    await expect(this.page.locator(outcome).first()).toBeAttached();
  }

  async stop(signal) {
    await this.host?.stop(signal);
  }

  async goTo(step) {
    await this.page.getByRole('navigation', { name: 'Steps' }).getByText(step).click();
    await expect(this.page.getByRole('main', { name: step })).toBeVisible();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Runs a command from the palette. */
  async command(label) {
    await this.page.keyboard.press('ControlOrMeta+k');
    await this.page.getByPlaceholder('Type a command').fill(label);
    await this.dialog.getByText(label, { exact: true }).click();
  }

  async save() {
    await this.page.keyboard.press('ControlOrMeta+s');
    await expect(this.status).toHaveText('Saved');
  }

  /** Answers the open file dialog. */
  async choosePath(name) {
    const input = this.dialog.getByRole('textbox', { name: 'Path' });
    await fillOverGuess(input, this.path(name));
    await input.press('Enter');
  }

  /** `size` stands in for the length of a content that is too large to make. */
  async drop(name, content, size) {
    const dataTransfer = await this.page.evaluateHandle(
      (dropped) => {
        const file = new File([new Uint8Array(dropped.bytes)], dropped.name);
        Object.defineProperty(file, 'size', { value: dropped.size ?? file.size });
        const transfer = new DataTransfer();
        transfer.items.add(file);
        return transfer;
      },
      { name, bytes: [...Buffer.from(content)], size },
    );
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  /** Fails on any serious or critical problem that axe finds, in light or in dark. */
  async expectAccessible() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    for (const [colorScheme, rules] of Object.entries(AXE_RULES)) {
      await this.#showIn(colorScheme);
      const { violations } = await this.page.evaluate(
        (options) => window.axe.run({ ...options, resultTypes: ['violations'] }),
        rules,
      );
      const serious = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        );
      expect(serious, colorScheme).toEqual([]);
    }
  }

  /** With WARREN_SCREENSHOTS set to a folder, saves the window there in both sizes and themes. */
  async screenshots(name) {
    const folder = process.env.WARREN_SCREENSHOTS;
    if (!folder) return;
    for (const height of [1080, 720]) {
      await this.page.setViewportSize({ width: (height * 16) / 9, height });
      for (const colorScheme of ['dark', 'light']) {
        await this.#showIn(colorScheme);
        const path = join(folder, `${name}-${height}-${colorScheme}.png`);
        await this.page.screenshot({ path, animations: 'disabled' });
      }
    }
  }

  async #showIn(colorScheme) {
    await this.page.emulateMedia({ colorScheme });
    const root = this.page.locator('html');
    await expect(root).toHaveAttribute('data-mantine-color-scheme', colorScheme);
  }
}
