import type { Origin } from '../ledger/ledger-lines.ts';
import { FATE, ROW, UNIT_FIELD } from '../staged-rows.ts';
import type { Column, Query, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { call, column, isNull, passOn, rowNumber } from '../tree/scalars.ts';
import { Accounts } from './accounts.ts';
import { renumberedMembers } from './member-references.ts';
import { COPY_OF, type StagedInput, selectAll } from './staged-input.ts';
import { Stretch } from './stretch.ts';

/** Gives a stage table a name that no other has. */
export type NewTable = (owner: string, role: string) => TableName;

/** The rows of one relation, or of one mapping's steps, on their way through the statements. */
export class Flow {
  readonly origin: Origin;
  readonly accounts: Accounts;
  readonly statements: Statement[] = [];
  readonly newTable: NewTable;
  stretch: Stretch;
  /** Where the rows were merged. A step that numbers them anew must `followMembers`. */
  memberKeys?: TableName;
  /** What the next statement does, in words. */
  #comments: string[] = [];
  #fanOut?: { readonly reason: string; readonly copyOf: Scalar };

  constructor(origin: Origin, input: StagedInput, newTable: NewTable) {
    this.origin = origin;
    this.newTable = newTable;
    this.accounts = new Accounts(origin);
    // A gate has counted the rows that it read.
    if (!input.columns.has(UNIT_FIELD)) this.accounts.count('read', input.table);
    this.stretch = new Stretch(selectAll(input), input);
    this.memberKeys = input.memberKeys;
  }

  comment(text: string): void {
    if (text) this.#comments.push(text);
  }

  /** Before a step that makes several rows of one. The ledger counts one such step in a stretch. */
  beforeFanOut(needed: Iterable<string>): void {
    if (this.#fanOut) this.settle(needed);
  }

  /** Numbers the rows anew. `order` tells the copies of a row apart. */
  fannedOut(reason: string, order: readonly Scalar[]): void {
    const { stretch } = this;
    this.#fanOut = { reason, copyOf: stretch.row };
    stretch.row = stretch.named(ROW, rowNumber([stretch.row, ...order]));
  }

  /** Accounts for the rows that have met their fate, and goes on with the others alone. */
  settle(needed: Iterable<string>): void {
    if (!this.stretch.hasFates && !this.#fanOut) return;
    const { rows, fields } = this.#storeStretch(needed);
    this.stretch = new Stretch(rows, fields);
  }

  /** Stores a selection from the stretch. */
  store(role: string, result: Query, kind: 'store' | 'view' = 'store'): TableName {
    const table = this.newTable(this.origin.name, role);
    const steps = this.stretch.clauses.splice(0);
    const query: Query = steps.length > 0 ? { kind: 'with', steps, result } : result;
    const comment = this.#comments.splice(0).join('\n') || undefined;
    this.statements.push({ kind, table, query, comment });
    return table;
  }

  /** Stores the rows of a settled flow, for more than one statement to read. */
  keep(role: string, needed: Iterable<string>): StagedInput {
    const { rows, fields } = this.#selection(needed);
    const kept = { table: this.store(role, rows), row: column(ROW), ...fields };
    this.restart(kept);
    return kept;
  }

  /** Each part gives members' keys, with the numbers that their groups have from here on. */
  followMembers(parts: readonly Select[]): void {
    this.memberKeys =
      parts.length > 0 ? this.store('member keys', unionOf(parts), 'view') : undefined;
  }

  /** Goes on from a table that has been stored. */
  restart(input: StagedInput): void {
    this.stretch = new Stretch(input.table, input);
  }

  /** The rows that come out. A relation has no target, so they are what it has loaded. */
  finish(needed: Iterable<string>): StagedInput {
    const { stretch } = this;
    const isCostly = stretch.hasFates || !!this.#fanOut || this.#comments.length > 0;
    const { rows, fields } = isCostly ? this.#storeStretch(needed) : this.#selection(needed);
    const table = this.store('result', rows, 'view');
    if (this.origin.to === undefined) this.accounts.count('loaded', table);
    this.statements.push(...this.accounts.statements());
    return { table, row: column(ROW), ...fields, memberKeys: this.memberKeys };
  }

  #selection(needed: Iterable<string>): Selection {
    const { stretch } = this;
    const columns = stretch.columnsOf(needed);
    const held = passOn([...new Set(columns.values())]);
    const rows = stretch.select({ columns: [{ name: ROW, value: stretch.row }, ...held] });
    return { rows, fields: { columns, types: stretch.types } };
  }

  #storeStretch(needed: Iterable<string>): Selection {
    const { stretch } = this;
    const fate = stretch.fate();
    const columns = stretch.columnsOf(needed);
    const content = stretch.canReject ? stretch.content : undefined;
    const held = [...new Set([...columns.values(), ...(content?.values() ?? [])])];
    const own: Column[] = [
      { name: ROW, value: stretch.row },
      ...(fate ? [{ name: FATE, value: fate }] : []),
      ...(this.#fanOut ? [{ name: COPY_OF, value: this.#fanOut.copyOf }] : []),
    ];
    const all = [...own, ...passOn(held)];
    const table = this.store('steps', stretch.select({ columns: all }));

    const shown = content && new Map([...content].map(([field, name]) => [field, column(name)]));
    if (fate) this.accounts.countFates(table, shown);
    const where = fate && isNull(column(FATE));
    if (this.#fanOut) {
      const copies = call('minus', call('count'), call('count distinct', column(COPY_OF)));
      this.accounts.count('added', table, this.#fanOut.reason, copies);
      this.#fanOut = undefined;
      const numbers = { table, before: column(COPY_OF), after: column(ROW), among: where };
      if (this.memberKeys) this.followMembers([renumberedMembers(this.memberKeys, numbers)]);
    }
    const rows = { ...selectAll({ table, row: column(ROW), columns }), where };
    return { rows, fields: { columns, types: stretch.types } };
  }
}

interface Selection {
  readonly rows: Select;
  readonly fields: Pick<StagedInput, 'columns' | 'types'>;
}
