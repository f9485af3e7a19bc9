import { namesOf } from '../../../spec/names/named.ts';
import { BIGINT, TEXT } from '../../../spec/target/field-type.ts';
import { UNIT } from '../staged-rows.ts';
import type { Scalar, Select, SentTable, TableName } from '../tree/nodes.ts';
import { hasRows, unionOf } from '../tree/queries.ts';
import {
  all,
  call,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  isNull,
  passOn,
  text,
} from '../tree/scalars.ts';
import { definitions } from '../tree/tables.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { ownerOf } from './fingerprint.ts';
import { joined, type KeptTable, OTHER, OWN, rowsOf } from './kept-table.ts';
import { type IncrementalMapping, ORIGIN, WATERMARKS } from './memory.ts';
import { STANDING, standingValue, wasKept } from './standing.ts';
import { IS_REDONE, knownTable, unitsTable } from './units.ts';

/** Of an earlier origin: why its row goes, unless this run gives that row again. */
export const CAUSE = '_cause';

export const CAUSES = {
  changed: 'the source row has changed, and no longer gives this row',
  deleted: 'the row is no longer in the source',
  upstream: 'the row is no longer in the table that it came from',
  former: 'the row came from a mapping or a key that is no longer in the spec',
  flagged: 'the row is no longer in the source, so it was flagged',
  repointed: 'what the row points to has changed',
};

/** What this run replaces of what earlier runs have loaded. */
export interface Earlier {
  /** Each gives origins with their `CAUSE`. */
  readonly origins: readonly Select[];
  /** The origins of the rows that the source has lost, and that stay with a flag. */
  readonly flagged: readonly Select[];
  /** It has a row where no mapping remembers the table, whose rows are then all replaced. */
  readonly afresh: SentTable;
}

export function planEarlier(table: KeptTable): Earlier {
  const feeds = table.mappings.map(({ feed }) => feed);
  const names = namesOf(table.origins.columns);
  const known = (feed: IncrementalMapping, kind: 'semi' | 'anti', ...more: Scalar[]): Select => {
    const on = all(equal(column(UNIT, OTHER), column(ORIGIN.unit, OWN)), ...more);
    return rowsOf(knownTable(feed), names, { joins: [joined(kind, unitsTable(feed), on)] });
  };
  const lost = (policy: string): IncrementalMapping[] =>
    feeds.filter(({ incremental }) => incremental.deleted === policy && table.link.length > 0);
  return {
    origins: [
      ...feeds.map((feed) =>
        withCause(known(feed, 'semi', isNotNull(column(IS_REDONE, OTHER))), CAUSES.changed),
      ),
      ...lost('delete').map((feed) =>
        withCause(
          known(feed, 'anti'),
          feed.incremental.readsTarget ? CAUSES.upstream : CAUSES.deleted,
        ),
      ),
      withCause(rowsOf(formerOrigins(table), names), CAUSES.former),
    ],
    flagged: lost('flag').map((feed) => known(feed, 'anti')),
    afresh: planAfresh(table),
  };
}

export function withCause(origins: Select, cause: string): Select {
  return { ...origins, columns: [...origins.columns, { name: CAUSE, value: text(cause) }] };
}

function formerOrigins(table: KeptTable): TableName {
  const { target, origins, mappings } = table;
  const owners = mappings.map(({ feed }) => text(ownerOf(feed)));
  const isCurrent = all(call('in', column('owner'), ...owners), wasKept(target.name));
  const former = {
    table: table.view('former owners', {
      kind: 'select',
      columns: columns({ [ORIGIN.owner]: column('owner') }),
      from: { table: recordTable(WATERMARKS) },
      where: all(isOfTable(target.name), call('not', isCurrent)),
    }),
    columns: definitions({ [ORIGIN.owner]: TEXT }),
  };
  const on = equal(column(ORIGIN.owner, OTHER), column(ORIGIN.owner, OWN));
  const query = rowsOf(recordTable(origins), namesOf(origins.columns), {
    joins: [joined('semi', former.table, on)],
    where: hasRows(former.table),
  });
  return table.ask('former origins', origins.columns, query, [former]);
}

function planAfresh(table: KeptTable): SentTable {
  const owners = table.mappings.map(({ feed }) => standingValue(feed, STANDING.owner));
  const query: Select = {
    kind: 'select',
    columns: passOn(['_afresh']),
    from: { rows: [[integer(1)]], columns: ['_afresh'], as: '_one' },
    where: isNull(call('coalesce', ...owners)),
  };
  return { table: table.store('afresh', query), columns: definitions({ _afresh: BIGINT }) };
}

export function storeEarlier(table: KeptTable, origins: readonly Select[]): TableName {
  return table.store('earlier origins', unionOf(origins), 'The rows that this run replaces.');
}
