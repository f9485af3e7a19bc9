import { insertLedger, ledgerLine, originOf } from '../ledger/ledger-lines.ts';
import { stagedRecord } from '../records.ts';
import { MAPPING } from '../staged-rows.ts';
import type { Scalar, Select, TableName } from '../tree/nodes.ts';
import { countOf } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  text,
} from '../tree/scalars.ts';
import { isOfTable } from '../upkeep/kept-records.ts';
import { CAUSE, CAUSES } from './earlier-rows.ts';
import { ownerOf } from './fingerprint.ts';
import type { KeptTable } from './kept-table.ts';
import { type IncrementalMapping, ORIGIN } from './memory.ts';
import { STANDING, standingValue } from './standing.ts';

/** How many rows the table has from the mapping after this run. `now` are this run's. */
export function keptRows(
  table: KeptTable,
  feed: IncrementalMapping,
  earlier: TableName,
  now: Scalar,
): Scalar {
  const isOwn = all(
    equal(column(ORIGIN.owner), text(ownerOf(feed))),
    ...table.link.map(({ name }) => isNotNull(column(name))),
  );
  const replaced = countOf(earlier, all(isOwn, call('<>', column(CAUSE), text(CAUSES.former))));
  return call('minus', call('plus', standingValue(feed, STANDING.mappingRows), now), replaced);
}

/** Of the rows that the ledger has as loaded, those that were in the table already are unchanged. */
export function splitLoaded(table: KeptTable, worked: TableName, written: TableName): void {
  for (const { feed } of table.mappings) {
    const origin = originOf(feed);
    const isOwn = equal(column(MAPPING), integer(feed.number));
    const isLoaded = all(
      isOfTable(table.target.name),
      equal(column('mapping'), text(origin.name)),
      equal(column('outcome'), text('loaded')),
    );
    const same = column('_same');
    const counted: Select = {
      kind: 'select',
      columns: columns({ _same: call('minus', countOf(worked, isOwn), countOf(written, isOwn)) }),
    };
    const reason = 'the table already has these values';
    table.add(
      { kind: 'delete', table: stagedRecord('ledger'), where: isLoaded },
      insertLedger([
        {
          kind: 'select',
          columns: ledgerLine(origin, { outcome: 'loaded' }),
          from: { table: written },
          where: isOwn,
        },
        {
          kind: 'select',
          columns: ledgerLine(origin, { outcome: 'unchanged', reason, rows: same }),
          from: { query: counted, as: '_counted' },
          where: call('>', same, integer(0)),
        },
      ]),
    );
  }
}

/** Counts rows by their `CAUSE`, each under the mapping that is its owner, or else the first. */
export function countByCause(table: KeptTable, outcome: 'removed' | 'revised', rows: Select): void {
  const feeds = table.mappings.map(({ feed }) => feed);
  const whose = feeds.map((feed) => ({
    when: equal(column(ORIGIN.owner), text(ownerOf(feed))),
    result: integer(feed.number),
  }));
  const causes = table.view(`${outcome} by cause`, {
    ...rows,
    columns: columns({
      [MAPPING]: choose(whose, integer(table.mappings[0].feed.number)),
      [CAUSE]: call('coalesce', column(CAUSE), text(CAUSES.former)),
    }),
  });
  for (const feed of feeds) {
    const line: Select = {
      kind: 'select',
      columns: ledgerLine(originOf(feed), { outcome, reason: column(CAUSE) }),
      from: { table: causes },
      where: equal(column(MAPPING), integer(feed.number)),
      groupBy: [column(CAUSE)],
    };
    table.add(insertLedger([line]));
  }
}

export function countKept(table: KeptTable, rowsOf: (feed: IncrementalMapping) => Scalar): void {
  for (const { feed } of table.mappings) {
    const columns = ledgerLine(originOf(feed), { outcome: 'kept', rows: rowsOf(feed) });
    table.add(insertLedger([{ kind: 'select', columns }]));
  }
}
