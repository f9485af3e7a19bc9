import type { Lines } from '../../engines/delimited/row-account.ts';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { PlannedSource } from '../../generator/plan/plan.ts';
import { stagedRecord } from '../../generator/plan/records.ts';
import { tableSql } from '../duckdb-session.ts';

const LEDGER = tableSql(stagedRecord('ledger'));

/** Lines that could not be split into fields count as read and rejected, in each mapping. */
export async function recordUnread(
  db: DuckDb,
  source: PlannedSource,
  unread: Lines,
): Promise<void> {
  const lines = `${unread.first.join(', ')}${unread.count > unread.first.length ? ', …' : ''}`;
  const reason = quoteLiteral(`the line has more or fewer fields than the header (line ${lines})`);
  const isRead = `outcome = 'read' and source_table = ${quoteLiteral(source.name)}`;
  const origin = 'target_table, mapping, source_table';
  const name = quoteLiteral(source.name);
  const statements = [
    // A table that is only joined has no entry yet.
    `insert into ${LEDGER} (mapping, source_table, outcome, row_count)
    select ${name}, ${name}, unnest(['read', 'loaded']), (select count(*) from ${tableSql(source.table)})
    where not exists (select 1 from ${LEDGER} where ${isRead})`,
    `insert into ${tableSql(stagedRecord('rejects'))} (${origin}, reason)
    select ${origin}, ${reason} from ${LEDGER}, range(${unread.count}) where ${isRead}`,
    `insert into ${LEDGER} (${origin}, outcome, reason, row_count)
    select ${origin}, 'rejected', ${reason}, ${unread.count} from ${LEDGER} where ${isRead}`,
    `update ${LEDGER} set row_count = row_count + ${unread.count} where ${isRead}`,
  ];
  for (const sql of statements) await db.run(sql);
}
