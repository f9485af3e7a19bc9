import { resolve } from 'node:path';
import { _electron as electron, expect, test } from '@playwright/test';
import { warren } from '../warren.ts';
import { loadTheExample } from './load-the-example.ts';

// Not part of `npm test`: it needs the packaged app, whose executable WARREN_APP names.
test('the packaged app opens the spec that it is started with, and runs its load', async () => {
  const folder = test.info().outputPath('clinic');
  warren(['example', folder]);
  const app = await electron.launch({
    executablePath: resolve(process.env.WARREN_APP),
    args: [resolve(folder, 'spec.yaml')],
  });
  try {
    const page = await app.firstWindow();
    await loadTheExample(page, folder);
    await page.screenshot({ path: test.info().outputPath('window.png') });

    const globals = await page.evaluate(() => [typeof require, typeof desktop.pickPath]);
    expect(globals).toEqual(['undefined', 'function']);
    const menus = await app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.map((menu) => menu.label),
    );
    expect(menus).toEqual(expect.arrayContaining(['File', 'Edit', 'View']));
  } finally {
    await app.close();
  }
});
