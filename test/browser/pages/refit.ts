/** The dialogs that show a difference, and the list of orphans. */
export class Refit {
  constructor(app) {
    this.app = app;
    this.changes = app.dialog.getByRole('listbox', { name: 'Changes' }).getByRole('option');
    this.verdict = app.dialog.getByRole('status');
    this.orphans = app.dialog.getByRole('list', { name: 'Orphans' });
  }

  async reviewScan(report) {
    await this.app.command('Replace the scan…');
    await this.app.choosePath(report);
    await this.verdict.waitFor();
  }

  async reviewTarget(label) {
    await this.app.page.getByRole('button', { name: 'Target:' }).click();
    await this.app.page.getByRole('menuitem', { name: 'Switch the target model…' }).click();
    await this.app.dialog.getByLabel('New target').selectOption({ label });
  }

  async attach(orphan, place) {
    await this.orphans.getByPlaceholder('Attach').and(this.orphans.getByLabel(orphan)).fill(place);
    await this.app.page.locator('[data-combobox-option]').getByText(place, { exact: true }).click();
  }
}
