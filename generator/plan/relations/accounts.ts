import {
  fateLine,
  insertLedger,
  insertRejects,
  ledgerLine,
  type Origin,
  rejectLine,
} from '../ledger/ledger-lines.ts';
import type { Outcome } from '../records.ts';
import { FATE, isRejected, ROW, UNIT, UNIT_FIELD } from '../staged-rows.ts';
import type { Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { call, column, integer, isNotNull } from '../tree/scalars.ts';

/** The ledger's lines and the rejects of one relation, or of one mapping's steps. */
export class Accounts {
  /** Each gives the `UNIT` of rows that were rejected, where the rows have one. */
  readonly rejectedUnits: Select[] = [];
  readonly #origin: Origin;
  readonly #lines: Select[] = [];
  readonly #rejects: Select[] = [];

  constructor(origin: Origin) {
    this.#origin = origin;
  }

  /** `rows` is an aggregate over the table. By default it counts them. */
  count(outcome: Outcome, table: TableName, reason?: string, rows?: Scalar): void {
    const total = rows && call('coalesce', rows, integer(0));
    const columns = ledgerLine(this.#origin, { outcome, reason, rows: total });
    this.#lines.push({ kind: 'select', columns, from: { table } });
  }

  /** Counts the rows that a union adds, under the name of their own table. */
  countUnited(from: string, table: TableName): void {
    const columns = ledgerLine({ ...this.#origin, from }, { outcome: 'read', reason: 'union' });
    this.#lines.push({ kind: 'select', columns, from: { table } });
  }

  /** Counts the rows of a table that have a `FATE`. `content` is what a rejected one shows. */
  countFates(table: TableName, content: ReadonlyMap<string, Scalar> | undefined): void {
    const [fate, row, from] = [column(FATE), column(ROW), { table }];

    this.#lines.push({
      kind: 'select',
      columns: ledgerLine(this.#origin, { ...fateLine(fate), firstRow: call('min', row) }),
      from,
      where: isNotNull(fate),
      groupBy: [fate],
    });
    if (!content) return;
    const where = isRejected(fate);
    const value = content.get(UNIT_FIELD);
    if (value) {
      this.rejectedUnits.push({ kind: 'select', columns: [{ name: UNIT, value }], from, where });
    }
    this.#rejects.push({
      kind: 'select',
      columns: rejectLine(this.#origin, { row, reason: fate, fields: content }),
      from,
      where,
    });
  }

  statements(): Statement[] {
    const comment = `What became of the rows of ${this.#origin.name}.`;
    return [
      ...(this.#lines.length > 0 ? [insertLedger(this.#lines, comment)] : []),
      ...(this.#rejects.length > 0 ? [insertRejects(unionOf(this.#rejects))] : []),
    ];
  }
}
