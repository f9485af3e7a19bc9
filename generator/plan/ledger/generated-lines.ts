import type { PlannedTable } from '../plan.ts';
import type { Select, Statement } from '../tree/nodes.ts';
import { unordered } from '../tree/queries.ts';
import { insertLedger, ledgerLine } from './ledger-lines.ts';

/** In the ledger, it stands where a mapping's id would. */
export function generatorOf(table: string): string {
  return `${table} (generated)`;
}

/** Counts the rows of a table that has no mapping, which also shows that the table is Warren's. */
export function planGeneratedLines({ name, rows }: PlannedTable): Statement {
  const origin = { name: generatorOf(name), from: generatorOf(name), to: name };
  const line = (outcome: 'read' | 'loaded'): Select => ({
    kind: 'select',
    columns: ledgerLine(origin, { outcome }),
    from: { query: unordered(rows), as: '_rows' },
  });
  return insertLedger([line('read'), line('loaded')], `The ledger of ${name}.`);
}
