import { TEXT } from '../../../spec/target/field-type.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { stagedRecord } from '../records.ts';
import { FATE, isFiltered, MAPPING, PART, ROW } from '../staged-rows.ts';
import type { Input, Query, Select, Statement, TableName } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import {
  all,
  call,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  literal,
  passOn,
} from '../tree/scalars.ts';
import { insertRejects, originOf, rejectLine } from './ledger-lines.ts';
import { tallyLines } from './tally-lines.ts';

const fate = column(FATE);
/** Of the mapping's rows that are dropped after staging. */
const LATE = { row: '_late_row', part: '_late_part', fate: '_late_fate' };

/**
 * The ledger's lines and the rejects of one mapping. `dropped` has the rows that their tables did
 * not take, of this mapping and others.
 */
export function planLedger(staged: StagedMapping, dropped: readonly TableName[]): Statement[] {
  const { feed, values } = staged;
  const comment = `The ledger and the rejects of ${feed.mapping.id}.`;
  const canDrop = values.has(FATE) || dropped.length > 0;
  return [
    {
      kind: 'insert',
      table: stagedRecord('ledger'),
      query: tallyLines(staged, finalFates(staged, dropped)),
      comment,
    },
    ...(canDrop ? [insertRejects(rejects(staged, dropped))] : []),
  ];
}

function lateFates({ feed }: StagedMapping, dropped: readonly TableName[]): Select[] {
  return dropped.map((table) => ({
    kind: 'select',
    columns: columns({ [LATE.row]: column(ROW), [LATE.part]: column(PART), [LATE.fate]: fate }),
    from: { table },
    where: equal(column(MAPPING), integer(feed.number)),
  }));
}

/** The staged rows, each with the fate that it has in the end. */
function finalFates(staged: StagedMapping, dropped: readonly TableName[]): Input {
  const { table, values, counted } = staged;
  const late = lateFates(staged, dropped);
  const hasLate = late.length > 0;
  if (!hasLate && !counted && values.has(FATE)) return { table };

  const stored = [...values].filter(
    ([name, value]) => value.kind === 'column' && value.name === name,
  );
  const others = passOn(stored.map(([name]) => name).filter((name) => name !== FATE));
  const early = values.get(FATE) ?? literal(null, TEXT);
  const on = all(
    equal(column(LATE.row), column(ROW)),
    ...(staged.fanOut ? [equal(column(LATE.part), column(PART))] : []),
  );
  const query: Select = {
    kind: 'select',
    columns: [
      ...others,
      { name: FATE, value: hasLate ? call('coalesce', early, column(LATE.fate)) : early },
    ],
    from: { table },
    joins: hasLate ? [{ kind: 'left', input: { query: unionOf(late), as: '_late' }, on }] : [],
    where: counted,
  };
  return { query, as: '_fates' };
}

function rejects(staged: StagedMapping, dropped: readonly TableName[]): Query {
  const { feed, table, values, counted } = staged;
  const early: Select = {
    kind: 'select',
    columns: columns({ [LATE.row]: column(ROW), [LATE.part]: integer(1), [LATE.fate]: fate }),
    from: { table },
    where: all(isNotNull(fate), ...(counted ? [counted] : [])),
  };
  const fates = [...(values.has(FATE) ? [early] : []), ...lateFates(staged, dropped)];
  const rejected: Select = {
    kind: 'select',
    columns: passOn([LATE.row, LATE.fate]),
    from: { query: unionOf(fates), as: '_dropped' },
    where: call('not', isFiltered(column(LATE.fate))),
  };
  const [row, reason] = [column(LATE.row), column(LATE.fate)];
  const fields = new Map([...feed.source.columns].map(([name, held]) => [name, column(held)]));
  return {
    kind: 'with',
    steps: [{ name: '_rejected', query: rejected }],
    result: {
      kind: 'select',
      columns: rejectLine(originOf(feed), { row, reason, fields }),
      from: { table: feed.source.table },
      joins: [
        { kind: 'inner', input: { table: { name: '_rejected' } }, on: equal(row, feed.source.row) },
      ],
      orderBy: [row],
    },
  };
}
