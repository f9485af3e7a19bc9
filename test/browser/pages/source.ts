import { expect } from '@playwright/test';
import { ReportBrowser } from './report-browser.ts';

export class SourceStep {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.picker = this.page.getByRole('listbox', { name: 'Tables to scan' });
    this.review = new ReportBrowser(app);
  }

  setting(name) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  async chooseType(name) {
    await this.page.getByRole('combobox', { name: 'Source type' }).click();
    await this.page.getByRole('option', { name }).click();
  }

  async chooseFolder(name) {
    await this.app.goTo('Source');
    await this.setting('Folder').fill(this.app.path(name));
    await expect(this.picker).toBeVisible();
  }

  async scan() {
    await this.app.button('Scan').click();
    await expect(this.app.button('Write the report')).toBeVisible({ timeout: 60_000 });
  }

  /** Ends on the Profile step. */
  async writeReport() {
    await this.app.button('Write the report').click();
    await expect(this.page.getByRole('main', { name: 'Profile' })).toBeVisible();
  }
}
