import type { Lines } from '../engines/delimited/rewrite.ts';
import { quoteLiteral } from '../engines/dialects/quote.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import type { Plan, PlannedSource } from '../generator/plan/plan.ts';
import { keptRecord, type Outcome, stagedRecord } from '../generator/plan/records.ts';
import { groupBy } from '../spec/mapping/group-by.ts';
import { querySql, tableSql } from './session.ts';

/** What became of the rows of one mapping: read = loaded + filtered + rejected. It has no values. */
export interface LedgerEntry {
  readonly mapping: string;
  readonly from: string;
  readonly to: string;
  readonly read: number;
  readonly loaded: number;
  readonly filtered: number;
  readonly rejected: number;
  /** Why rows were rejected, the commonest first. They add up to `rejected`. */
  readonly reasons: readonly RowCount[];
  /** What to know of rows that were loaded, such as an `else` value. */
  readonly notes: readonly RowCount[];
}

export interface RowCount {
  readonly reason: string;
  readonly rows: number;
  /** The first such row of the source table, from 1, not counting its header. */
  readonly firstRow?: number;
}

interface LedgerLine {
  readonly target_table: string;
  readonly mapping: string;
  readonly source_table: string;
  readonly outcome: Outcome;
  readonly reason: string | null;
  readonly row_count: number;
  readonly first_row: number | null;
}

const LEDGER = tableSql(stagedRecord('ledger'));

/** Lines that could not be split into fields count as read and rejected, in each mapping. */
export async function recordUnread(
  db: DuckDb,
  source: PlannedSource,
  unread: Lines,
): Promise<void> {
  if (unread.count === 0) return;
  const lines = `${unread.first.join(', ')}${unread.count > unread.first.length ? ', …' : ''}`;
  const reason = quoteLiteral(`the line has more or fewer fields than the header (line ${lines})`);
  const isRead = `outcome = 'read' and source_table = ${quoteLiteral(source.name)}`;
  const origin = 'target_table, mapping, source_table';
  await db.run(`
    insert into ${tableSql(stagedRecord('rejects'))} (${origin}, reason)
    select ${origin}, ${reason} from ${LEDGER}, range(${unread.count}) where ${isRead};
    insert into ${LEDGER} (${origin}, outcome, reason, row_count)
    select ${origin}, 'rejected', ${reason}, ${unread.count} from ${LEDGER} where ${isRead};
    update ${LEDGER} set row_count = row_count + ${unread.count} where ${isRead}`);
}

/** In the order of loading. */
export async function readLedger(db: DuckDb): Promise<LedgerEntry[]> {
  const lines = await db.query<LedgerLine>(`select * from ${LEDGER}`);
  return groupBy(lines, (line) => line.mapping).map((own) => {
    const [{ mapping, source_table: from, target_table: to }] = own;
    const counts = (outcome: Outcome): RowCount[] =>
      own
        .filter((line) => line.outcome === outcome)
        .map((line) => ({
          reason: line.reason ?? '',
          rows: line.row_count,
          firstRow: line.first_row ?? undefined,
        }))
        .sort((a, b) => b.rows - a.rows || a.reason.localeCompare(b.reason, 'en'));
    const total = (outcome: Outcome): number => sum(counts(outcome).map(({ rows }) => rows));
    return {
      mapping,
      from,
      to,
      read: total('read'),
      loaded: total('loaded'),
      filtered: total('filtered'),
      rejected: total('rejected'),
      reasons: counts('rejected'),
      notes: counts('noted'),
    };
  });
}

export function tableTotal(
  ledger: readonly LedgerEntry[],
  table: string,
  outcome: Exclude<Outcome, 'noted'>,
): number {
  return sum(ledger.filter(({ to }) => to === table).map((entry) => entry[outcome]));
}

/** Compares the ledger with the rows that the source has and that the target would get. */
export async function addsUp(
  db: DuckDb,
  plan: Plan,
  ledger: readonly LedgerEntry[],
): Promise<boolean> {
  for (const { name, rows } of plan.tables) {
    const unsorted = querySql({ ...rows, orderBy: undefined });
    const [counted] = await db.query<{ n: number }>(`select count(*) as n from (${unsorted})`);
    if (counted?.n !== tableTotal(ledger, name, 'loaded')) return false;
  }
  return ledger.every(
    ({ read, loaded, filtered, rejected }) => read === loaded + filtered + rejected,
  );
}

/** The tables that earlier runs loaded into the target, and that a run may therefore replace. */
export async function loadedEarlier(db: DuckDb): Promise<string[]> {
  const rows = await db.query<{ name: string }>(
    `select distinct target_table as name from ${tableSql(keptRecord('ledger'))} order by 1`,
  );
  return rows.map(({ name }) => name);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
