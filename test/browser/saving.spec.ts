import { expect, test } from './fixture.ts';
import { CLINIC, openClinic, PERSON, reportOf, specOf } from './small-project.ts';
import { makeUnsavedWork } from './unsaved-work.ts';

test('a spec that is saved in another folder takes its model along', async ({ app }) => {
  app.write({
    'mart.csv': 'table,field,required,type,description\nclient,id,yes,integer,\n',
    'spec.yaml': specOf().replace('cdm-5.4', 'mart.csv'),
  });
  await app.open('spec.yaml');
  await app.button('Target: mart').waitFor();
  await app.command('Save as…');
  await app.choosePath('maps/second.yaml');
  await app.button('Put the model into the spec').click();
  await expect(app.page).toHaveTitle(/^second/);
  expect(app.read('maps/second.yaml')).toMatch(/name: mart.*client/s);
});

test('a spec that changed on disk is overwritten only when the user says so', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  await makeUnsavedWork(app, canvas);
  const pulled = `# From a colleague\n${specOf([PERSON])}`;
  app.write({ 'spec.yaml': pulled });

  await page.keyboard.press('ControlOrMeta+s');
  await expect(app.dialog).toContainText('changed on disk');
  await app.screenshots('changed-on-disk');
  await app.button('Cancel').click();
  expect(app.read('spec.yaml')).toBe(pulled);

  await page.keyboard.press('ControlOrMeta+s');
  await app.button('Overwrite').click();
  await expect(app.status).toHaveText('Saved');
  expect(app.read('spec.yaml')).toContain('Not saved yet.');
});

test('a spec without unsaved work follows the disk', async ({ app, canvas, page }) => {
  await openClinic(app);
  app.write({ 'spec.yaml': specOf([PERSON]) });
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(canvas.arrow('patients.csv', 'person')).toBeAttached();
});

test("Save as keeps the user's comments and the link to the report, and asks before replacing", async ({
  app,
  canvas,
}) => {
  app.write({
    'report.xlsx': await reportOf(CLINIC),
    'spec.yaml': `# Mine\n${specOf()}`,
    'other.yaml': 'precious',
  });
  await app.open('spec.yaml');
  await makeUnsavedWork(app, canvas);
  await app.command('Save as…');
  await app.choosePath('other.yaml');
  await app.button('Choose another name').click();
  await expect(app.dialog.getByRole('textbox', { name: 'Path' })).toBeFocused();
  await app.screenshots('save-as');
  await app.expectAccessible();
  await app.choosePath('maps/second');
  await expect(app.status).toHaveText('Saved');

  expect(app.read('other.yaml')).toBe('precious');
  expect(app.read('maps/second.yaml')).toMatch(
    /^# Mine\n.*report: \.\.\/report\.xlsx.*Not saved yet/s,
  );
});
