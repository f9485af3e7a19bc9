import type { Statement } from '../plan/tree/nodes.ts';
import { call, rowNumber } from '../plan/tree/scalars.ts';

type Numbered = Extract<Statement, { numberedAs: string }>;

function isNumbered(statement: Statement): statement is Numbered {
  return 'numberedAs' in statement;
}

/** The same as one plain table, in any database. */
export function numberedByWindow(statement: Statement): Statement {
  if (!isNumbered(statement)) return statement;
  const { table, query, numberedAs: name } = statement;
  const value = rowNumber(query.orderBy ?? []);
  const columns = [...query.columns, { name, value }];
  return { kind: 'store', table, query: { ...query, columns, orderBy: undefined } };
}

/** Where a table keeps its order, a sort alone does it, in two thirds of the window's time. */
export function numberedByPosition({ table, query, numberedAs: name }: Numbered): Statement[] {
  const sorted = { ...table, name: `${table.name}, sorted` };
  const columns = [{ name, value: call('row position') }];
  const from = { table: sorted };
  return [
    { kind: 'store', table: sorted, query },
    { kind: 'view', table, query: { kind: 'select', keepsAll: true, columns, from } },
  ];
}
