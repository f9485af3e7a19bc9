import { expect, type Page } from '@playwright/test';
import { type Sign, timeAnswer } from './time-answer.ts';

export const ARROWS = '.react-flow__edge';
export const STATUS = '[role="status"]';

export async function goToStep(page: Page, step: string): Promise<void> {
  await page.getByRole('navigation', { name: 'Steps' }).getByText(step).click();
}

export async function showDeliverTab(page: Page, tab: string): Promise<void> {
  await goToStep(page, 'Deliver');
  await page.getByRole('tab', { name: tab }).click();
}

export async function runCommand(page: Page, label: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByPlaceholder('Type a command').fill(label);
  await page.getByRole('dialog').getByText(label, { exact: true }).click();
}

export function fillIn(page: Page, name: string, text: string): Promise<void> {
  return page.getByRole('textbox', { name, exact: true }).fill(text);
}

export function timeButton(page: Page, name: string, sign: Sign): Promise<number> {
  return timeAnswer(page, sign, () => page.getByRole('button', { name, exact: true }).click());
}

export function timeKey(page: Page, key: string, sign: Sign): Promise<number> {
  return timeAnswer(page, sign, () => page.keyboard.press(key));
}

/** Answers the file dialog that is open. */
export async function timePath(page: Page, path: string, sign: Sign): Promise<number> {
  // The folder's path may else arrive between the clearing of the field and the typing.
  await expect(page.getByRole('textbox', { name: 'Path', exact: true })).not.toHaveValue('');
  await fillIn(page, 'Path', path);
  return timeKey(page, 'Enter', sign);
}
