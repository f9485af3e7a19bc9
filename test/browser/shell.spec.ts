import { expect, test } from './fixture.ts';
import { openClinic, savedSpec } from './small-project.ts';

test('the steps can be entered in any order, by mouse, shortcut or palette', async ({
  app,
  page,
}) => {
  await app.open();
  await app.screenshots('start');
  await app.expectAccessible();

  await app.goTo('Deliver');
  await page.keyboard.press('Alt+2');
  await expect(page.getByRole('main', { name: 'Profile' })).toBeVisible();
  await app.command('Go to Map');
  await expect(page.getByRole('main', { name: 'Map' })).toBeVisible();

  // As macOS sends Option+1, and a Russian layout Ctrl+K.
  await page.dispatchEvent('body', 'keydown', { key: '¡', code: 'Digit1', altKey: true });
  await expect(page.getByRole('main', { name: 'Source' })).toBeVisible();
  await page.dispatchEvent('body', 'keydown', { key: 'л', code: 'KeyK', ctrlKey: true });
  await expect(page.getByPlaceholder('Type a command')).toBeVisible();
});

test('a fault in one step leaves the window up, and the work can be saved', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  await canvas.link('patients.csv', 'person');
  await page.evaluate(() => {
    window.Working = ResizeObserver;
    window.ResizeObserver = class {};
  });
  await app.goTo('Profile');
  await expect(page.getByText('Warren met a fault of its own')).toBeVisible();
  expect((await savedSpec(app)).mappings).toHaveLength(1);

  await page.evaluate('window.ResizeObserver = Working; 0');
  await app.button('Try again').click();
  await expect(page.getByRole('listbox', { name: 'Fields' })).toBeVisible();
});
