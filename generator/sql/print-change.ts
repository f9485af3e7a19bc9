import type { Query, Select, Statement } from '../plan/tree/nodes.ts';
import { CHANGED_ROW } from '../plan/tree/nodes.ts';
import { column, passOn } from '../plan/tree/scalars.ts';
import { printMatching, printQuery } from './print-query.ts';
import { type Printer, printTableName } from './printer.ts';

type Change = Extract<Statement, { kind: 'update' | 'delete-matching' }>;

export function printChange(change: Change, printer: Printer, spare: string): readonly string[] {
  const { rewrite, update, deleteMatching } = printer.dialect.commands;
  if (rewrite) {
    const rows = printQuery(rowsAfter(change), printer);
    return rewrite(printTableName(change.table, printer), rows, spare);
  }
  return (change.kind === 'update' ? update : deleteMatching)(printMatching(change, printer));
}

function rowsAfter(change: Change): Query {
  const joined = (kind: 'anti' | 'inner'): Omit<Select, 'columns'> => ({
    kind: 'select',
    from: { table: change.table, as: CHANGED_ROW },
    joins: [{ kind, input: change.from, on: change.on }],
  });
  if (change.kind === 'delete-matching') return { ...joined('anti'), keepsAll: true, columns: [] };
  const changed = change.columnNames.map(
    (name) =>
      change.set.find((each) => each.name === name) ?? { name, value: column(name, CHANGED_ROW) },
  );
  return {
    kind: 'union',
    parts: [
      { ...joined('anti'), columns: passOn(change.columnNames, CHANGED_ROW) },
      { ...joined('inner'), columns: changed },
    ],
  };
}
