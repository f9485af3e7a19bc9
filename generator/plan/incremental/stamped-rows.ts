import { TEXT } from '../../../spec/target/field-type.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { lowerKey } from '../expressions/lower-key.ts';
import { RowSteps } from '../expressions/row-steps.ts';
import { type StagedInput, selectAll } from '../relations/staged-input.ts';
import { FATE, ROW, stageTable, UNIT } from '../staged-rows.ts';
import type { Query, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import {
  call,
  choose,
  column,
  columns,
  integer,
  isNotNull,
  literal,
  overGroup,
  passOn,
  text,
} from '../tree/scalars.ts';
import { type IncrementalMapping, STAMP_TYPES, stampKindOf } from './memory.ts';
import { keepsWaitingRows, waitingRows } from './waiting-rows.ts';

export const STAMP = '_warren_stamp';
/** The greatest stamp among the versions of a row, where a unit has rows with keys of their own. */
export const LATEST = '_warren_latest';
/** 1 for a row that an earlier run has kept to be tried again, and else 0. */
export const WAITED = '_warren_waited';

/** Rows without a key or a `per` form one unit. No real one has this name, since keys are trimmed. */
const NAMELESS = ' ';

export function stampedTable({ mapping }: IncrementalMapping): TableName {
  return stageTable(mapping.id, 'stamped');
}

/**
 * Stores the input's rows and those that waited, each with its `UNIT`, `STAMP` and `FATE`. A full run
 * gives up those that waited, as nothing else ends the wait of a row that was taken out of the source.
 */
export function planStamped(
  resolved: IncrementalMapping,
  input: StagedInput,
  isFull: boolean,
): Statement[] {
  const { mapping, incremental } = resolved;
  const offered = stageTable(mapping.id, 'offered');
  const own = selectAll(input);
  const marked = (rows: Select, waited: number): Select => ({
    ...rows,
    columns: [...rows.columns, { name: WAITED, value: integer(waited) }],
  });
  const isRetrying = keepsWaitingRows(resolved) && !isFull;
  const waited = isRetrying ? [marked(waitingRows(resolved, input), 1)] : [];
  const all: Query = { kind: 'union', parts: [marked(own, 0), ...waited] };

  const held = new Map([...input.columns, [WAITED, WAITED]]);
  const steps = new RowSteps({ table: { name: offered.name }, columns: held, row: column(ROW) });
  const unit = steps.named('unit', lowerKey(incremental.unit, { steps, purpose: 'per' }).value);
  const stamps = incremental.stamps.map((it) => lowerExpression(it, { steps, purpose: 'columns' }));
  const faults = stamps.flatMap((it) => it.faults);
  const greatest = greatestOf(stamps.map(({ value }) => steps.named('stamp', value)));
  const stamp = greatest
    ? steps.named('stamp', choose([{ when: isNotNull(unit), result: greatest }]))
    : literal(null, STAMP_TYPES[stampKindOf(resolved)]);
  const { versionsOf = [] } = incremental;
  const key = steps.named('key', lowerKey(versionsOf, { steps, purpose: 'key' }).value);
  const latest = overGroup([column(WAITED), unit, key], 'max', stamp);

  const query = steps.select({
    columns: [
      ...passOn([ROW, ...new Set(held.values())]),
      ...columns({
        [UNIT]: call('coalesce', unit, text(NAMELESS)),
        [STAMP]: stamp,
        [FATE]: choose(faults, literal(null, TEXT)),
        ...(versionsOf.length > 0 && { [LATEST]: latest }),
      }),
    ],
  });
  return [
    {
      kind: 'store',
      table: stampedTable(resolved),
      query: { ...query, steps: [{ name: offered.name, query: all }, ...query.steps] },
      comment: `The rows of ${mapping.from}, each with the unit that it is replaced with.`,
    },
  ];
}

export function greatestOf(values: readonly Scalar[]): Scalar | undefined {
  return values.length > 1 ? call('greatest', ...values) : values[0];
}
