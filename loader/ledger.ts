import type { Lines } from '../engines/delimited/row-account.ts';
import { quoteLiteral } from '../engines/dialects/quote.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import type { Plan, PlannedSource } from '../generator/plan/plan.ts';
import { keptRecord, stagedColumns, stagedRecord } from '../generator/plan/records.ts';
import type { Select } from '../generator/plan/tree/nodes.ts';
import {
  all,
  call,
  column,
  columns,
  isNotNull,
  passOn,
  text,
} from '../generator/plan/tree/scalars.ts';
import { tableSql } from './duckdb-session.ts';
import {
  isBalanced,
  type LedgerEntry,
  type LedgerLine,
  ledgerEntries,
  loadedInto,
} from './ledger-entry.ts';
import type { Session } from './session.ts';

export type { LedgerEntry };

const LEDGER = tableSql(stagedRecord('ledger'));

export const STAGED_LEDGER: Select = {
  kind: 'select',
  columns: passOn(stagedColumns('ledger').map(({ name }) => name)),
  from: { table: stagedRecord('ledger') },
};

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
  // A table that is only joined has no entry yet.
  await db.run(`
    insert into ${LEDGER} (mapping, source_table, outcome, row_count)
    select ${name}, ${name}, unnest(['read', 'loaded']), (select count(*) from ${tableSql(source.table)})
    where not exists (select 1 from ${LEDGER} where ${isRead});
    insert into ${tableSql(stagedRecord('rejects'))} (${origin}, reason)
    select ${origin}, ${reason} from ${LEDGER}, range(${unread.count}) where ${isRead};
    insert into ${LEDGER} (${origin}, outcome, reason, row_count)
    select ${origin}, 'rejected', ${reason}, ${unread.count} from ${LEDGER} where ${isRead};
    update ${LEDGER} set row_count = row_count + ${unread.count} where ${isRead}`);
}

/** In the order of loading. */
export async function readLedger(session: Session): Promise<LedgerEntry[]> {
  return ledgerEntries(await session.rows<LedgerLine>(STAGED_LEDGER));
}

/** Of the loads that the target holds. */
export function readKeptLedger(session: Session): Promise<LedgerLine[]> {
  return session.rows<LedgerLine>({ ...STAGED_LEDGER, from: { table: keptRecord('ledger') } });
}

/** Compares the ledger with the rows that the source has and that the target would get. */
export async function addsUp(
  session: Session,
  plan: Plan,
  ledger: readonly LedgerEntry[],
): Promise<boolean> {
  for (const { name, ...table } of plan.tables) {
    const rows = table.counted ?? table.rows;
    const [counted] = await session.rows<{ n: number }>({
      kind: 'select',
      columns: columns({ n: call('count') }),
      from: { query: { ...rows, orderBy: undefined }, as: '_loaded' },
    });
    if (counted?.n !== loadedInto(ledger, name)) return false;
  }
  return ledger.every(isBalanced);
}

/** What earlier runs loaded into the target, and a run may therefore replace. */
export function loadedEarlier(session: Session): Promise<EarlierLoad[]> {
  const table = column('target_table');
  return session.rows<EarlierLoad>({
    kind: 'select',
    columns: columns({ name: table, mapping: column('mapping'), loaded: column('row_count') }),
    from: { table: keptRecord('ledger') },
    where: all(isNotNull(table), call('in', column('outcome'), text('loaded'), text('kept'))),
  });
}

interface EarlierLoad {
  readonly name: string;
  readonly mapping: string;
  readonly loaded: number;
}
