import type { ReferencePolicy } from '../../../spec/mapping/spec.ts';
import { fault, type Lowered, type Lowering } from '../expressions/lowered.ts';
import type { Outcome } from '../records.ts';
import { filtered } from '../staged-rows.ts';
import type { Branch, Column, Join, Scalar, Statement } from '../tree/nodes.ts';
import { choose, column, integer, isNotNull } from '../tree/scalars.ts';

/** A field's value, with what its mapping needs to work it out and to account for it. */
export interface LoweredFill extends Lowered {
  /** They stage what `joins` read, before the mapping's rows. */
  readonly statements?: readonly Statement[];
  readonly joins?: readonly Join[];
  /** The conditions that leave the row out on purpose, each with its fate. */
  readonly filters?: readonly Branch[];
  /** Further columns of the staged row. */
  readonly marks?: readonly Column[];
  readonly counts?: readonly Count[];
}

/** A line of the ledger that counts some of a mapping's loaded rows. */
export interface Count {
  readonly outcome: Outcome;
  readonly reason: string;
  /** A condition on the staged row. Without it, every row counts. */
  readonly when?: Scalar;
  /** In place of `when`: the rows that have this value. It is cheaper, and gives no first row. */
  readonly having?: Scalar;
  /** A further condition, on the row's `ROUTE` alone. */
  readonly among?: Scalar;
}

type Accounting = Omit<LoweredFill, 'value'>;

/** Has the ledger count the loaded rows that meet the condition. */
export function noted({ purpose }: Lowering, when: Scalar, reason: string): Accounting {
  const name = `_noted ${purpose}`;
  return {
    faults: [],
    marks: [{ name, value: choose([{ when, result: integer(1) }]) }],
    counts: [{ outcome: 'noted', reason: `${purpose}: ${reason}`, when: isNotNull(column(name)) }],
  };
}

const OUTCOMES = {
  empty: 'the field was left empty',
  infer: 'a late-arriving member was used',
  unknown: 'the unknown member was used',
};

/** What the ledger says of a row that loads although its lookup found nothing. */
export function missNote(reason: string, policy: keyof typeof OUTCOMES): string {
  return `${reason}, so ${OUTCOMES[policy]}`;
}

/** What becomes of a row for which a lookup finds nothing. */
export function onMiss(
  policy: ReferencePolicy,
  context: Lowering,
  when: Scalar,
  reason: string,
): Accounting {
  if (policy === 'reject') return { faults: [fault(context, when, reason)] };
  if (policy !== 'filter') return noted(context, when, missNote(reason, policy));
  return { faults: [], filters: [{ when, result: filtered(`${context.purpose}: ${reason}`) }] };
}
