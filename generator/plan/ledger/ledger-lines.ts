import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { BIGINT, TEXT } from '../../../spec/target/field-type.ts';
import { type Outcome, stagedRecord } from '../records.ts';
import { FILTERED, isFiltered, UNIT_FIELD } from '../staged-rows.ts';
import type { Column, Query, Scalar, Select, Statement } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { call, choose, column, columns, integer, literal, text } from '../tree/scalars.ts';

/** Whose rows a line of the ledger counts. */
export interface Origin {
  /** A mapping's id, or a relation's name. */
  readonly name: string;
  readonly from: string;
  /** The target table. A relation has none. */
  readonly to?: string;
}

export function originOf({ mapping, target }: ResolvedMapping): Origin {
  return { name: mapping.id, from: mapping.from, to: target?.name };
}

interface Line {
  readonly outcome: Outcome | Scalar;
  /** It names fields and never their content, so the ledger can be shared. */
  readonly reason?: string | Scalar;
  /** By default, the rows that the selection has. */
  readonly rows?: Scalar;
  readonly firstRow?: Scalar;
}

/** The columns of a selection that gives lines of the ledger. Lines that say the same add up. */
export function ledgerLine(origin: Origin, { outcome, reason, rows, firstRow }: Line): Column[] {
  return [
    ...originColumns(origin),
    ...columns({
      outcome: asScalar(outcome),
      reason: asScalar(reason),
      row_count: rows ?? call('count'),
      first_row: firstRow ?? literal(null, BIGINT),
    }),
  ];
}

export function insertLedger(lines: readonly Select[], comment?: string): Statement {
  return { kind: 'insert', table: stagedRecord('ledger'), query: unionOf(lines), comment };
}

/** An aggregate over lines of the ledger: the rows of those that meet the condition. */
export function rowsCounted(when: Scalar): Scalar {
  return call('sum', choose([{ when, result: column('row_count') }], integer(0)));
}

/** What a line says of the rows that have this `FATE`. */
export function fateLine(fate: Scalar): Pick<Line, 'outcome' | 'reason'> {
  return {
    outcome: choose([{ when: isFiltered(fate), result: text('filtered') }], text('rejected')),
    reason: call('replace', fate, text(FILTERED), text('')),
  };
}

interface Reject {
  readonly row: Scalar;
  readonly reason: Scalar;
  /** The row's values, by field. */
  readonly fields: ReadonlyMap<string, Scalar>;
}

/** The columns of a selection that gives rejected rows. */
export function rejectLine(origin: Origin, { row, reason, fields }: Reject): Column[] {
  const shown = [...fields].filter(([name]) => name !== UNIT_FIELD);
  const content = call('json', ...shown.flatMap(([name, value]) => [text(name), value]));
  return [...originColumns(origin), ...columns({ source_row: row, reason, content })];
}

export function insertRejects(query: Query): Statement {
  return { kind: 'insert', table: stagedRecord('rejects'), query };
}

function originColumns({ name, from, to }: Origin): Column[] {
  return columns({ target_table: asScalar(to), mapping: text(name), source_table: text(from) });
}

function asScalar(value: string | Scalar | undefined): Scalar {
  return typeof value === 'object' ? value : literal(value ?? null, TEXT);
}
