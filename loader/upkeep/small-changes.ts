import type { Plan } from '../../generator/plan/plan.ts';
import type { Input, Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { oneIfFilled } from '../../generator/plan/tree/queries.ts';
import { tablesReadBy } from '../../generator/plan/tree/walk.ts';
import type { Earlier } from '../../generator/plan/upkeep/earlier.ts';
import { keyOf } from '../../generator/plan/upkeep/kept-records.ts';
import type { Writing } from '../../generator/plan/upkeep/writing.ts';
import type { Session } from '../session.ts';
import { withViewsStored } from '../tuning/store-views.ts';

// A later run changes few rows of a kept table, and most kinds of change do not occur in it at all.

/** Builds the changes side by side, rather than one by one while the target's transaction is open. */
export function withStoredChanges<Whole extends Plan>(plan: Whole, { continued }: Earlier): Whole {
  const sent = sentBy(plan.tables.filter(({ name }) => continued.has(name))).map(keyOf);
  const behind = plan.tables
    .flatMap(({ build }) => build)
    .filter((statement) => statement.kind === 'view' && sent.includes(keyOf(statement.table)))
    .flatMap((view) => [...new Set(tablesReadBy(view).map(keyOf))]);
  // A view that several changes read would be worked out for each.
  const shared = behind.filter((key, at) => behind.indexOf(key) < at);
  return withViewsStored(plan, [...sent, ...shared]);
}

/** Leaves out the changes that have no rows, which spares a server their tables and scans. */
export async function withoutIdleChanges(writing: Writing, session: Session): Promise<Writing> {
  const sent = sentBy(writing.tables.filter((each) => !writing.made.includes(each)));
  if (sent.length === 0) return writing;
  const columns = sent.map((table, at) => ({ name: `found_${at}`, value: oneIfFilled(table) }));
  const [row] = await session.rows<Record<string, number>>({ kind: 'select', columns });
  const empty = new Set(sent.filter((_, at) => row?.[`found_${at}`] === 0).map(keyOf));
  const changes = writing.changes.filter((statement) => {
    const input = driverOf(statement);
    return !(input && 'table' in input && empty.has(keyOf(input.table)));
  });
  return { ...writing, changes };
}

function sentBy(tables: Plan['tables']): TableName[] {
  return tables.flatMap(({ upkeep }) => upkeep?.sent ?? []).map(({ table }) => table);
}

/** The input without whose rows the statement changes nothing. */
function driverOf(statement: Statement): Input | undefined {
  if (statement.kind === 'update' || statement.kind === 'delete-matching') return statement.from;
  if (statement.kind !== 'insert' || statement.query.kind !== 'select') return undefined;
  const { columns, from } = statement.query;
  // An aggregate makes a row out of none.
  return columns.every(({ value }) => value.kind === 'column') ? from : undefined;
}
