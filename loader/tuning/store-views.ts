import type { Plan } from '../../generator/plan/plan.ts';
import type { Statement } from '../../generator/plan/tree/nodes.ts';
import { keyOf } from '../../generator/plan/upkeep/kept-records.ts';

/** Makes tables of the views that have these `keyOf`. */
export function withViewsStored<Whole extends Plan>(plan: Whole, keys: readonly string[]): Whole {
  const stored = (statement: Statement): Statement =>
    statement.kind === 'view' && keys.includes(keyOf(statement.table))
      ? { ...statement, kind: 'store' }
      : statement;
  const tables = plan.tables.map((table) => ({ ...table, build: table.build.map(stored) }));
  return { ...plan, tables };
}

/**
 * Stores the rows that are looked up in the key map. Of a view, DuckDB guesses that few pass its
 * filters, so it hashes those whole rows in place of the keys, and has no memory left to sort them.
 */
export function withKeyedRowsStored<Whole extends Plan>(plan: Whole): Whole {
  const keyed = plan.tables
    .flatMap(({ build }) => build)
    .flatMap((statement) => {
      if (!('continuing' in statement)) return [];
      const { query } = statement;
      const { from } = query.kind === 'with' ? query.result : query;
      return from && 'table' in from ? keyOf(from.table) : [];
    });
  return withViewsStored(plan, keyed);
}
