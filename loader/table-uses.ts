import type { Query, Statement } from '../generator/plan/tree/nodes.ts';
import { tablesOf, tablesReadBy } from '../generator/plan/tree/walk.ts';
import { keyOf } from '../generator/plan/upkeep/kept-records.ts';
import type { Uses } from './statement-queue.ts';

/** Reading a view also reads the tables behind it. `statements` are in their order. */
export function usesOf(statements: readonly Statement[]): Map<Statement, Uses> {
  const behind = new Map<string, string[]>();
  return new Map(
    statements.map((statement) => {
      const named = tablesReadBy(statement).map(keyOf);
      const reads = [...new Set(named.flatMap((name) => [name, ...(behind.get(name) ?? [])]))];
      const writes = writtenBy(statement);
      if (writes && statement.kind === 'view') behind.set(writes, reads);
      return [statement, { reads, writes }];
    }),
  );
}

/** Those of the statements that the query depends on, in their order. */
export function statementsBehind(query: Query, statements: readonly Statement[]): Statement[] {
  const needed = new Set(tablesOf(query).map(keyOf));
  const found: Statement[] = [];
  for (const statement of statements.toReversed()) {
    if (!needed.has(writtenBy(statement))) continue;
    found.unshift(statement);
    for (const table of tablesReadBy(statement)) needed.add(keyOf(table));
  }
  return found;
}

/** The `keyOf` the table that it makes or changes. Empty if there is none. */
export function writtenBy(statement: Statement): string {
  return 'table' in statement ? keyOf(statement.table) : '';
}
