import {
  insertLedger,
  insertRejects,
  ledgerLine,
  type Origin,
  rejectLine,
} from '../ledger/ledger-lines.ts';
import type { StagedInput } from '../relations/staged-input.ts';
import { FATE, ROW, stageTable, UNIT, UNIT_FIELD } from '../staged-rows.ts';
import type { Branch, Join, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { countOf, selected } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  isNull,
  NOT_EMPTY,
  passOn,
  text,
} from '../tree/scalars.ts';
import type { IncrementalMapping } from './memory.ts';
import { LATEST, planStamped, STAMP, stampedTable, WAITED } from './stamped-rows.ts';
import { planStanding, rowsSkipped, STANDING, standingTable } from './standing.ts';
import { IS_REDONE, planUnits, unitsTable, VERDICT } from './units.ts';

const OUTCOME = '_outcome';
/** The outcome of a row that waited, and that the source has replaced. It is not counted. */
const REPLACED = 'replaced';

/** Lets through the rows of the units that are new, changed or tried again. */
export interface Gate {
  readonly statements: readonly Statement[];
  /** With the further field `UNIT_FIELD`. */
  readonly output: StagedInput;
  /** The columns of `rows`, by field. */
  readonly fields: ReadonlyMap<string, string>;
  /** The rows that would have to be tried again. */
  readonly rows: Select;
  /** Each gives the `UNIT` of rows that were rejected before the mapping's rules. */
  readonly rejected: readonly Select[];
}

interface Gating {
  readonly origin: Origin;
  readonly isFull: boolean;
}

export function planGate(resolved: IncrementalMapping, input: StagedInput, gating: Gating): Gate {
  const { id } = resolved.mapping;
  const [held, chosen] = [stageTable(id, 'held back'), stageTable(id, 'chosen')];
  const stamped = { table: stampedTable(resolved), as: '_rows' };
  const names = [ROW, UNIT, ...new Set(input.columns.values())];
  const isHeld = equal(column(ROW, '_held'), column(ROW, '_rows'));
  const without = (on: Scalar): Select => ({
    kind: 'select',
    columns: passOn(names, '_rows'),
    from: stamped,
    joins: [{ kind: 'anti', input: { table: held, as: '_held' }, on }],
  });
  const isRejected = equal(column(OUTCOME, '_held'), text('rejected'));
  const rejected = {
    from: stamped,
    joins: [{ kind: 'inner', input: { table: held, as: '_held' }, on: isHeld }] satisfies Join[],
    where: isRejected,
  };
  const shown = new Map([...input.columns].map(([field, name]) => [field, column(name, '_rows')]));
  const reject = { row: column(ROW, '_rows'), reason: column(FATE, '_held'), fields: shown };
  return {
    statements: [
      ...planStanding(resolved, gating.isFull),
      ...planStamped(resolved, input, gating.isFull),
      ...planUnits(resolved, gating.isFull),
      { kind: 'store', table: held, query: heldBack(resolved) },
      { kind: 'view', table: chosen, query: without(isHeld) },
      insertLedger(ledgerLines(resolved, held, gating.origin)),
      insertRejects({ kind: 'select', columns: rejectLine(gating.origin, reject), ...rejected }),
    ],
    output: {
      ...input,
      table: chosen,
      row: column(ROW),
      columns: new Map([...input.columns, [UNIT_FIELD, UNIT]]),
    },
    fields: input.columns,
    rows: without(all(isHeld, call('not', isRejected))),
    rejected: [{ kind: 'select', columns: passOn([UNIT], '_rows'), ...rejected }],
  };
}

function heldBack(resolved: IncrementalMapping): Select {
  const { versionsOf } = resolved.incremental;
  const row = (name: string): Scalar => column(name, '_rows');
  const verdict = column(VERDICT, '_units');
  const latest = versionsOf?.length ? row(LATEST) : column(STAMP, '_units');
  const isOlder = all(isNotNull(latest), call('is not true', equal(row(STAMP), latest)));
  const hasWaited = equal(row(WAITED), integer(1));
  const fates = [
    { when: all(hasWaited, isNull(verdict)), outcome: REPLACED, reason: text(REPLACED) },
    {
      when: all(call('not', hasWaited), isNotNull(verdict)),
      outcome: 'unchanged',
      reason: verdict,
    },
    { when: isNotNull(row(FATE)), outcome: 'rejected', reason: row(FATE) },
    ...(versionsOf
      ? [
          {
            when: isOlder,
            outcome: 'merged',
            reason: text('the source has a later version of the row'),
          },
        ]
      : []),
  ];
  const branches = (of: (fate: (typeof fates)[number]) => Scalar): Branch[] =>
    fates.map((fate) => ({ when: fate.when, result: of(fate) }));
  return {
    kind: 'select',
    columns: columns({
      [ROW]: row(ROW),
      [OUTCOME]: choose(branches(({ outcome }) => text(outcome))),
      [FATE]: choose(branches(({ reason }) => reason)),
    }),
    from: { table: stampedTable(resolved), as: '_rows' },
    joins: [
      {
        kind: 'inner',
        input: { table: unitsTable(resolved), as: '_units' },
        on: equal(column(UNIT, '_units'), row(UNIT)),
      },
    ],
    where: call('or', ...fates.map(({ when }) => when)),
  };
}

function ledgerLines(
  resolved: IncrementalMapping,
  held: TableName,
  origin: Origin,
): [Select, ...Select[]] {
  const { isEarly, by } = resolved.incremental;
  const from = { table: stampedTable(resolved) };
  const [outcome, reason] = [column(OUTCOME), column(FATE)];
  const fates: Select = {
    kind: 'select',
    columns: ledgerLine(origin, { outcome, reason, firstRow: call('min', column(ROW)) }),
    from: { table: held },
    where: call('<>', outcome, text(REPLACED)),
    groupBy: [outcome, reason],
  };
  const read: Select = {
    kind: 'select',
    columns: ledgerLine(origin, {
      outcome: 'read',
      rows: call(
        'plus',
        countOf(from.table, equal(column(WAITED), integer(0))),
        rowsSkipped(resolved),
      ),
    }),
  };
  const retried: Select = {
    kind: 'select',
    columns: ledgerLine(origin, {
      outcome: 'added',
      reason: 'rows that had waited were tried again',
    }),
    from: { ...from, as: '_rows' },
    joins: [
      {
        kind: 'semi',
        input: { table: unitsTable(resolved), as: '_units' },
        on: all(equal(column(UNIT, '_units'), column(UNIT, '_rows')), isNotNull(column(VERDICT))),
      },
    ],
    where: equal(column(WAITED), integer(1)),
    having: NOT_EMPTY,
  };
  const doubt = column(STANDING.doubt);
  const redone = selected(call('count', column(IS_REDONE)), { table: unitsTable(resolved) });
  const compared: Select = {
    kind: 'select',
    columns: ledgerLine(origin, { outcome: 'compared', reason: doubt, rows: redone }),
    from: { table: standingTable(resolved) },
    where: all(isNotNull(doubt), isNotNull(column(STANDING.owner))),
  };
  return [fates, ...(isEarly ? [read, retried] : []), ...(by === 'keys' ? [] : [compared])];
}
