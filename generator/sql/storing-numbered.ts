import { findByName } from '../../spec/names/find-by-name.ts';
import type { Scalar, Select, Statement } from '../plan/tree/nodes.ts';
import { unionOf, unordered } from '../plan/tree/queries.ts';
import { call, column, isNotNull, isNull, NULL, rowNumber } from '../plan/tree/scalars.ts';

type Numbered = Extract<Statement, { numberedAs: string }>;

function isNumbered(statement: Statement): statement is Numbered {
  return 'numberedAs' in statement;
}

/** The same as one plain table, in any database. */
export function numberedByWindow(statement: Statement): Statement {
  if (!isNumbered(statement)) return statement;
  const { table, query, numberedAs: name, continuing } = statement;
  const rows = query.kind === 'with' ? query.result : query;
  const given = (wanted: string): Scalar => findByName(rows.columns, wanted)?.value ?? NULL;
  const place = rowNumber(rows.orderBy ?? []);
  const value = continuing
    ? call('coalesce', given(continuing.known), call('plus', given(continuing.highest), place))
    : place;
  const others = rows.columns.filter((each) => each.name !== continuing?.highest);
  const result = unordered({ ...rows, columns: [...others, { name, value }] });
  return { kind: 'store', table, query: query.kind === 'with' ? { ...query, result } : result };
}

/**
 * Where a table keeps its order, a sort alone does it: in two thirds of the window's time, and in
 * far less once it spills. The view gives the rows in the order of their numbers.
 */
export function numberedByPosition(statement: Numbered): Statement[] {
  const { table, query, numberedAs: name, continuing } = statement;
  const sorted = { ...table, name: `${table.name}, sorted` };
  const numbered = (value: Scalar, where?: Scalar): Select => ({
    kind: 'select',
    keepsAll: true,
    columns: [{ name, value }],
    from: { table: sorted },
    where,
  });
  const place = call('row position');
  const parts = (known: Scalar, highest: Scalar): Select[] => [
    numbered(known, isNotNull(known)),
    numbered(call('plus', highest, place), isNull(known)),
  ];
  const view = continuing
    ? unionOf(parts(column(continuing.known), column(continuing.highest)))
    : numbered(place);
  return [
    { kind: 'store', table: sorted, query },
    { kind: 'view', table, query: view },
  ];
}
