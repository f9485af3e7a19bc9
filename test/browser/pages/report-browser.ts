/** The lists of tables and fields, in the Profile step and in the review of a scan. */
export class ReportBrowser {
  constructor({ page }) {
    const options = (name) => page.getByRole('listbox', { name, exact: true }).getByRole('option');
    this.tables = options('Tables');
    this.fields = options('Fields');
    this.values = options('Values by frequency');
    this.search = page.getByRole('textbox', { name: /^Search tables/ });
    this.page = page;
  }

  table(name) {
    return this.tables.filter({ has: this.page.getByTitle(name, { exact: true }) });
  }

  field(name) {
    return this.fields.filter({ has: this.page.getByTitle(name, { exact: true }) });
  }
}
