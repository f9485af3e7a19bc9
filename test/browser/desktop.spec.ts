import { parse } from 'yaml';
import { loadTheExample } from '../desktop/load-the-example.ts';
import { warren } from '../warren.ts';
import { expect, test } from './fixture.ts';
import { openClinic, PERSON, specOf } from './small-project.ts';

// The page's half of the desktop app. `window.desktop` stands in for the preload script, whose own
// half is tested in test/desktop.
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    const shell = { commands: [], isUnsaved: false, isClosed: false };
    window.shell = shell;
    window.close = () => Object.assign(shell, { isClosed: true });
    window.desktop = {
      listen: (request) => Object.assign(shell, { request }),
      // What cannot be cloned cannot cross Electron's bridge.
      setMenuCommands: (commands) => Object.assign(shell, { commands: structuredClone(commands) }),
      setUnsaved: (isUnsaved) => Object.assign(shell, { isUnsaved }),
      pickPath: async () => shell.path,
      pathOf: () => shell.path,
    };
  });
});

const shellState = (page, name) => expect.poll(() => page.evaluate((key) => shell[key], name));
const request = (page, each) => page.evaluate((asked) => void shell.request(asked), each);
const answerWith = (page, path) =>
  page.evaluate((chosen) => void Object.assign(shell, chosen), { path });

test('the menus get the commands of the step that is shown, and run them', async ({
  app,
  page,
}) => {
  await openClinic(app);
  const save = { id: 'save', label: 'Save', group: 'Project', shortcut: 'mod+S' };
  const ofTheMap = expect.objectContaining({ id: 'make-mappings' });
  await shellState(page, 'commands').toEqual(expect.arrayContaining([save, ofTheMap]));

  await request(page, { kind: 'run', commandId: 'go-to-start' });
  await expect(page.getByRole('button', { name: 'Open the example' })).toBeVisible();
  await shellState(page, 'commands').not.toContainEqual(ofTheMap);
});

test("Undo in the menu undoes a filter's typing, not the last edit", async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  await canvas.link('patients.csv', 'person');
  const filter = page.getByRole('textbox', { name: 'Filter source tables' });
  await filter.pressSequentially('p');
  await request(page, { kind: 'run', commandId: 'undo' });
  await expect(filter).toHaveValue('');
  await expect(canvas.arrows).toHaveCount(1);

  await filter.blur();
  await request(page, { kind: 'run', commandId: 'undo' });
  await expect(canvas.arrows).toHaveCount(0);
});

test('a file opens by double-click, native dialog or drop, from its own place', async ({
  app,
  page,
}) => {
  app.write({ 'a.yaml': specOf([PERSON]), 'b.yaml': specOf(), 'c.yaml': specOf() });
  await app.open();
  await request(page, { kind: 'open', path: app.path('a.yaml') });
  await expect(page.getByTitle(app.path('a.yaml'))).toBeVisible();

  await answerWith(page, app.path('b.yaml'));
  await page.keyboard.press('ControlOrMeta+o');
  await expect(page.getByTitle(app.path('b.yaml'))).toBeVisible();

  await answerWith(page, app.path('c.yaml'));
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], 'c.yaml'));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(page.getByTitle(app.path('c.yaml'))).toBeVisible();
});

test('Save in the prompt on closing saves, and then closes', async ({ app, canvas, page }) => {
  await openClinic(app);
  await canvas.link('patients.csv', 'person');
  await shellState(page, 'isUnsaved').toBe(true);

  await request(page, { kind: 'save-and-close' });
  await shellState(page, 'isClosed').toBe(true);
  await shellState(page, 'isUnsaved').toBe(false);
  expect(parse(app.read('spec.yaml')).mappings).toMatchObject([{ to: 'person' }]);
});

test('the window stays open when that save is called off', async ({ app, canvas, page }) => {
  await openClinic(app);
  await canvas.link('patients.csv', 'person');
  app.write({ 'spec.yaml': specOf([PERSON]) });

  const answered = page.evaluate(() => shell.request({ kind: 'save-and-close' }));
  await expect(app.dialog).toContainText('changed on disk');
  await page.keyboard.press('Escape');
  await answered;
  await shellState(page, 'isClosed').toBe(false);
});

test('the journey that tries a packaged app holds in Chromium', async ({ app, page }) => {
  warren(['example', app.path('clinic')]);
  await app.open('clinic/spec.yaml');
  await loadTheExample(page, app.path('clinic'));
});
