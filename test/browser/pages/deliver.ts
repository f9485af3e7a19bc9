import { fillOverGuess } from './workbench.ts';

/** The Deliver step. */
export class Deliver {
  constructor(app) {
    this.app = app;
    this.pane = app.page.getByRole('tabpanel');
    this.status = this.pane.getByRole('status');
    this.failure = this.pane.getByRole('alert');
    this.ledger = this.pane.getByRole('table', { name: 'Ledger' });
    this.runs = this.pane.getByRole('table', { name: 'Runs' });
  }

  tab(name) {
    return this.app.page.getByRole('tab', { name });
  }

  async show(name) {
    await this.app.goTo('Deliver');
    await this.tab(name).click();
  }

  /** The workbench's own guess can arrive in the middle of a fill, which then adds to it. */
  async setSource(path) {
    await fillOverGuess(this.input('Source'), path);
  }

  input(name) {
    return this.pane.getByRole('textbox', { name, exact: true });
  }

  problems(severity = /Error|To do|Warning/) {
    const icon = this.app.page.getByRole('img', { name: severity });
    return this.pane.getByRole('button').filter({ has: icon });
  }

  /** Read, loaded, filtered and rejected. */
  counts(mapping) {
    const header = this.app.page.getByRole('rowheader', { name: mapping, exact: true });
    return this.ledger
      .getByRole('row')
      .filter({ has: header })
      .getByRole('cell')
      .filter({ hasText: /\d/ });
  }

  /** Inserted, updated and deleted. */
  changes(table) {
    const header = this.app.page.getByRole('rowheader', { name: table, exact: true });
    const rows = this.pane.getByRole('table', { name: 'Changes' }).getByRole('row');
    return rows.filter({ has: header }).getByRole('cell');
  }

  async run() {
    await this.app.button('Run the load').click();
  }
}
