import { expect, test } from './fixture.ts';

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
});
