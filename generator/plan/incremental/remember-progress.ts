import { BIGINT, DATETIME } from '../../../spec/target/field-type.ts';
import type { Upkeep } from '../plan.ts';
import { FATE, isFiltered, isRejected, MAPPING, ROW, stageTable, UNIT } from '../staged-rows.ts';
import type { Scalar, Select, SentTable, Statement, TableName } from '../tree/nodes.ts';
import { countOf, selected, unionOf } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  conversion,
  dayOf,
  equal,
  integer,
  isNotNull,
  literal,
  passOn,
  text,
  today,
} from '../tree/scalars.ts';
import { insertSent } from '../upkeep/changes.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { fingerprintOf, ownerOf } from './fingerprint.ts';
import {
  joined,
  type KeptTable,
  OTHER,
  OWN,
  rowsOf,
  type StagedIncremental,
} from './kept-table.ts';
import { type IncrementalMapping, stampKindOf, WAITING, WATERMARKS } from './memory.ts';
import { countRetried } from './retried-rows.ts';
import { LACKS } from './row-policies.ts';
import { STAMP, stampedTable, WAITED } from './stamped-rows.ts';
import { rowsSkipped, STANDING, standingTable } from './standing.ts';
import { keepsWaitingRows, planWaiting } from './waiting-rows.ts';

interface Progress {
  /** Tables of the rows that the table itself has rejected. */
  readonly dropped: readonly TableName[];
  /** How many rows the table has after this run, and how many of them are a mapping's. */
  readonly tableRows: Scalar;
  readonly rowsOf: (mapping: IncrementalMapping) => Scalar;
}

/** The watermarks, and the units that wait. */
export function rememberProgress(
  table: KeptTable,
  progress: Progress,
): Pick<Upkeep, 'sent' | 'apply'> {
  const marks = table.mappings.map(({ feed }) => watermarkOf(table, feed, progress));
  const watermarks = {
    table: table.store('watermarks', unionOf(marks)),
    columns: WATERMARKS.columns,
  };
  const waiting = table.mappings.flatMap((each) => waitingOf(table, each, progress.dropped));
  const where = isOfTable(table.target.name);
  const forget = [WATERMARKS, WAITING].map(
    (it): Statement => ({ kind: 'delete', table: recordTable(it), where }),
  );
  return {
    sent: [watermarks, ...waiting],
    apply: [
      ...forget,
      insertSent(recordTable(WATERMARKS), watermarks),
      ...waiting.map((sent) => insertSent(recordTable(WAITING), sent)),
    ],
  };
}

function watermarkOf(table: KeptTable, feed: IncrementalMapping, progress: Progress): Select {
  const kind = stampKindOf(feed);
  const marks = stageTable(feed.mapping.id, 'watermark');
  const comment = 'Later runs read again from below the latest rows, since a row can commit late.';
  table.add({ kind: 'store', table: marks, query: advanced(feed), comment });
  const readsFrom = selected(column(STANDING.readsFrom), { table: marks });
  const isBelow = all(equal(column(WAITED), integer(0)), call('<', column(STAMP), readsFrom));
  const below = countOf(stampedTable(feed), isBelow);
  return {
    kind: 'select',
    columns: columns({
      target_table: text(table.target.name),
      mapping: text(feed.mapping.id),
      owner: text(ownerOf(feed)),
      fingerprint: text(fingerprintOf(feed)),
      highest_time: literal(null, DATETIME),
      highest_number: literal(null, BIGINT),
      reads_from_time: literal(null, DATETIME),
      reads_from_number: literal(null, BIGINT),
      [`highest_${kind}`]: column(STANDING.highest),
      [`reads_from_${kind}`]: column(STANDING.readsFrom),
      rows_below: call('plus', below, rowsSkipped(feed)),
      mapping_rows: progress.rowsOf(feed),
      table_rows: progress.tableRows,
    }),
    from: { table: marks },
  };
}

/** Counting back from the latest row keeps a few absurd stamps from moving the watermark. */
function advanced(feed: IncrementalMapping): Select {
  const { lookBack } = feed.incremental;
  const stamp = column(STAMP);
  const isTime = stampKindOf(feed) === 'time';
  const latest: Select = {
    kind: 'select',
    // Versions that count from 1 in each row have few values, and so give no watermark.
    distinct: !isTime,
    columns: passOn([STAMP]),
    from: { table: stampedTable(feed) },
    where: all(
      equal(column(WAITED), integer(0)),
      isTime ? call('<=', dayOf(stamp), today()) : isNotNull(stamp),
    ),
    orderBy: [{ kind: 'descending', value: stamp }],
    limit: lookBack,
  };
  const lowest = column('_lowest');
  const dayBefore = conversion(call('add_days', dayOf(lowest), integer(-1)), 'date', DATETIME);
  const summary: Select = {
    kind: 'select',
    columns: columns({
      _latest: call('max', stamp),
      _lowest: choose([
        { when: equal(call('count'), integer(lookBack)), result: call('min', stamp) },
      ]),
    }),
    from: { query: latest, as: '_latest' },
  };
  return {
    kind: 'select',
    columns: columns({
      [STANDING.highest]: call('greatest', column(STANDING.highest), column('_latest')),
      [STANDING.readsFrom]: call(
        'greatest',
        column(STANDING.readsFrom),
        isTime ? dayBefore : lowest,
      ),
    }),
    from: { query: summary, as: '_summary' },
    joins: [{ kind: 'cross', input: { table: standingTable(feed) } }],
  };
}

function waitingOf(
  table: KeptTable,
  staged: StagedIncremental,
  dropped: readonly TableName[],
): SentTable[] {
  const { feed, values } = staged;
  if (!feed.gate) return [];
  const unitsWhere = (where?: Scalar): Select => rowsOf(staged.table, [UNIT], { where });
  const isDropped = all(
    equal(column(ROW, OTHER), column(ROW, OWN)),
    equal(column(MAPPING, OTHER), integer(feed.number)),
    isRejected(column(FATE, OTHER)),
  );
  const rejected = [
    ...feed.gate.rejected,
    ...(values.has(FATE) ? [unitsWhere(isRejected(column(FATE, OWN)))] : []),
    ...dropped.map((each) =>
      rowsOf(staged.table, [UNIT], { joins: [joined('semi', each, isDropped)] }),
    ),
  ];
  const isWanted = values.has(FATE)
    ? call('is not true', isFiltered(column(FATE, OWN)))
    : undefined;
  if (keepsWaitingRows(feed)) {
    table.add(countRetried(feed, [...feed.gate.rejected, unitsWhere(isWanted)], rejected));
  }

  const parts = [...rejected, unitsWhere(isNotNull(column(LACKS, OWN)))];
  const units = stageTable(feed.mapping.id, 'waiting units');
  const query: Select = {
    kind: 'select',
    distinct: true,
    columns: passOn([UNIT]),
    from: { query: unionOf(parts), as: '_waits' },
  };
  const { statement, sent } = planWaiting(feed, units, {
    query: feed.gate.rows,
    fields: feed.gate.fields,
  });
  table.add({ kind: 'store', table: units, query }, statement);
  return [sent];
}
