import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { Count } from '../mappings/lowered-fill.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { stagedRecord } from '../records.ts';
import { DOMAIN, FATE, FILTERED, isFiltered, MAPPING, PART, ROW } from '../staged-rows.ts';
import { takesRoute } from '../stem/takes-route.ts';
import type { Column, Input, Query, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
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
  literal,
  passOn,
  text,
} from '../tree/scalars.ts';
import { insertRejects, ledgerLine, type Origin, rejectLine } from './ledger-lines.ts';

const fate = column(FATE);
const TALLY = { table: { name: '_tally' } };
/** Of the mapping's rows that are dropped after staging. */
const LATE = { row: '_late_row', part: '_late_part', fate: '_late_fate' };

export function originOf({ mapping, target }: ResolvedMapping): Origin {
  return { name: mapping.id, from: mapping.from, to: target?.name };
}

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
      query: lines(staged, finalFates(staged, dropped)),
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
  const [first, ...more] = lateFates(staged, dropped);
  if (!first && !counted && values.has(FATE)) return { table };

  const stored = [...values].filter(
    ([name, value]) => value.kind === 'column' && value.name === name,
  );
  const others = passOn(stored.map(([name]) => name).filter((name) => name !== FATE));
  const early = values.get(FATE) ?? literal(null, { kind: 'text' });
  const on = all(
    equal(column(LATE.row), column(ROW)),
    ...(staged.fanOut ? [equal(column(LATE.part), column(PART))] : []),
  );
  const query: Select = {
    kind: 'select',
    columns: [
      ...others,
      { name: FATE, value: first ? call('coalesce', early, column(LATE.fate)) : early },
    ],
    from: { table },
    joins: first && [
      {
        kind: 'left',
        input: { query: { kind: 'union', parts: [first, ...more] }, as: '_late' },
        on,
      },
    ],
    where: counted,
  };
  return { query, as: '_fates' };
}

/** One pass counts the rows of each fate and domain. The lines are read from those few groups. */
function lines({ feed, counts, fanOut }: StagedMapping, fates: Input): Query {
  const origin = originOf(feed);
  const tallied = new Map<string, Column>();
  const perGroup = (value: Scalar): Scalar => {
    const known = tallied.get(JSON.stringify(value)) ?? { name: `_tally_${tallied.size}`, value };
    tallied.set(JSON.stringify(value), known);
    return column(known.name);
  };
  const tallyOf = ({
    when,
    having,
  }: Pick<Count, 'when' | 'having'> = {}): { rows: Scalar; firstRow?: Scalar } => {
    const row = when ? choose([{ when, result: column(ROW) }]) : column(ROW);
    return {
      rows: call('coalesce', call('sum', perGroup(call('count', having ?? row))), integer(0)),
      firstRow: having ? undefined : call('min', perGroup(call('min', row))),
    };
  };
  const line = (count: Count, where?: Scalar): Select => {
    const tally = tallyOf(count);
    const having = call('>', tally.rows, integer(0));
    const columns = ledgerLine(origin, { outcome: count.outcome, reason: count.reason, ...tally });
    return { kind: 'select', columns, from: TALLY, where, having };
  };
  const loadedAmong = (among?: Scalar): Scalar => all(isNull(fate), ...(among ? [among] : []));

  const notLoaded: Select = {
    kind: 'select',
    columns: ledgerLine(origin, {
      outcome: choose([{ when: isFiltered(fate), result: text('filtered') }], text('rejected')),
      reason: call('replace', fate, text(FILTERED), text('')),
      ...tallyOf(),
    }),
    from: TALLY,
    where: isNotNull(fate),
    groupBy: [fate],
  };
  // Counted in the source, so that the sum is a true test of the rest.
  const read: Select = {
    kind: 'select',
    columns: ledgerLine(origin, { outcome: 'read' }),
    from: { table: feed.source.table },
  };
  const isAdded = call('>', column(PART), integer(1));
  const added = fanOut ? [line({ outcome: 'added', reason: fanOut, when: isAdded })] : [];
  // A line for a table without rows still shows that the table is Warren's.
  const loaded = (feed.routes ?? [undefined]).map(
    (route): Select => ({
      kind: 'select',
      columns: ledgerLine(
        { ...origin, to: route?.table ?? origin.to },
        { outcome: 'loaded', ...tallyOf() },
      ),
      from: TALLY,
      where: loadedAmong(route && takesRoute(feed, route)),
    }),
  );
  const notes = counts.map((count) => line(count, loadedAmong(count.among)));

  const groups = [FATE, ...(feed.routes ? [DOMAIN] : [])];
  const tally: Select = {
    kind: 'select',
    columns: [...passOn(groups), ...tallied.values()],
    from: fates,
    groupBy: groups.map((name) => column(name)),
  };
  return {
    kind: 'with',
    steps: [{ name: '_tally', query: tally }],
    result: {
      kind: 'union',
      parts: [notLoaded, ...(feed.isCounted ? [] : [read]), ...added, ...loaded, ...notes],
    },
  };
}

function rejects(staged: StagedMapping, dropped: readonly TableName[]): Query {
  const { feed, table, values, counted } = staged;
  const early: Select = {
    kind: 'select',
    columns: columns({ [LATE.row]: column(ROW), [LATE.part]: integer(1), [LATE.fate]: fate }),
    from: { table },
    where: all(isNotNull(fate), ...(counted ? [counted] : [])),
  };
  const [first = early, ...more] = [
    ...(values.has(FATE) ? [early] : []),
    ...lateFates(staged, dropped),
  ];
  const rejected: Select = {
    kind: 'select',
    columns: passOn([LATE.row, LATE.fate]),
    from: { query: { kind: 'union', parts: [first, ...more] }, as: '_dropped' },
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
