import type { Locator, Page } from '@playwright/test';
import { ARROWS, timeKey } from './controls.ts';
import { timeAnswer } from './time-answer.ts';

const SOURCES = '[role="option"][data-side="source"]';
const TARGETS = '[role="option"][data-side="target"]';
const SELECTED = '[role="option"][aria-selected="true"]';
const DETAILS_INPUTS = 'aside textarea';
const REPEATS = 5;

type Action = 'Select' | 'Link' | 'Type' | 'Undo' | 'Filter';

/** Works on the canvas that is shown, of tables or of fields, and leaves it as it was. */
export async function timeEditing(
  page: Page,
  record: (action: Action, milliseconds: number) => void,
): Promise<void> {
  const press = (selector: string, key: string): Promise<number> => timeKey(page, key, [selector]);
  const click = async (selector: string, box: Locator): Promise<number> => {
    await box.hover();
    return timeAnswer(page, [selector], () => page.mouse.down().then(() => page.mouse.up()));
  };

  for (let row = 0; row < REPEATS; row++) {
    const source = page.locator(SOURCES).nth(row);
    record('Select', await click(SELECTED, source));

    await source.locator('[data-port]').click();
    record('Link', await click(ARROWS, await unlinkedTarget(page, source)));

    await page.getByRole('textbox', { name: 'Logic' }).first().focus();
    for (const key of 'abcd') record('Type', await press(DETAILS_INPUTS, key));

    await page.keyboard.down('ControlOrMeta');
    record('Undo', await press(DETAILS_INPUTS, 'z'));
    record('Undo', await press(ARROWS, 'z'));
    await page.keyboard.up('ControlOrMeta');

    // From no match to one, and from one to all: each key changes the whole column.
    const filter = page.getByRole('textbox', { name: 'Filter source' });
    const name = await nameOf(source);
    await filter.fill(`${name}~`);
    record('Filter', await press(SOURCES, 'Backspace'));
    await filter.selectText();
    record('Filter', await press(SOURCES, 'Backspace'));
  }
}

async function unlinkedTarget(page: Page, source: Locator): Promise<Locator> {
  const from = await nameOf(source);
  for (const target of await page.locator(TARGETS).all()) {
    const arrow = page.getByLabel(`${from} to ${await nameOf(target)}`, { exact: true });
    if ((await arrow.count()) === 0) return target;
  }
  throw new Error(`${from} has an arrow to every target in view.`);
}

async function nameOf(box: Locator): Promise<string> {
  return (await box.getAttribute('data-name')) ?? '';
}
