import { indent, printList } from './layout.ts';

/** What goes after `select`, and what at the end of the query. */
export interface Clause {
  readonly before?: string;
  readonly after?: string;
}

/** Where databases differ in the shape of a query. */
export interface QuerySyntax {
  /** A term of `order by` that puts nulls last. */
  order(value: string, direction: '' | ' desc'): readonly string[];
  limit(rows: number): Clause;
  /** Rows of literals as an input of that name. */
  rows(rows: readonly (readonly string[])[], columns: readonly string[], name: string): string;
  /** What stands between an input and its name. */
  readonly alias: ' as ' | ' ';
  /** What to select from to get one row, where a query needs a `from`. */
  readonly oneRow?: string;
  /** What a window is ordered by where any order will do, if it must have one. */
  readonly anyOrder?: string;
  /** A number that differs for each row of a table, where `row_number()` is not the best. */
  readonly anyNumber?: string;
  /** What keeps a step's columns from being worked out anew wherever they are used. */
  readonly fence?: Clause;
  /** Whether a `*` beside other columns must name its table. */
  readonly qualifiesStar?: boolean;
  /** Whether a query that fills a table may have no `order by`. */
  readonly storesUnordered?: boolean;
  /** Whether a name that a table shares with its column stands for the table's whole row. */
  readonly tableHidesColumn?: boolean;
  /** Whether text that is written out has no type as a column, unless it is cast. */
  readonly castsWrittenText?: boolean;
  /** Otherwise a condition is no value, and true and false are stored as 1 and 0. */
  readonly hasBooleans: boolean;
  /** Otherwise a statement has one `with`, at its start. */
  readonly nestsWith: boolean;
}

export const STANDARD_QUERIES: QuerySyntax = {
  order: (value, direction) => [`${value}${direction} nulls last`],
  limit: (rows) => ({ after: `limit ${rows}` }),
  rows: (rows, columns, name) => {
    const list = printList(rows.map((row) => `(${row.join(', ')})`));
    return `(values${list.startsWith('\n') ? '' : ' '}${list}) as ${name} (${columns.join(', ')})`;
  },
  alias: ' as ',
  hasBooleans: true,
  nestsWith: true,
};

/** Each row's values with commas between them. Those of the first name the columns. */
export function valueLists(
  rows: readonly (readonly string[])[],
  columns: readonly string[],
): string[] {
  const named = (value: string, at: number): string => `${value} as ${columns[at]}`;
  return rows.map((row, index) => (index === 0 ? row.map(named) : row).join(', '));
}

/** For a database that has no `values` as an input. */
export function rowsAsSelects(from = '', alias = ' as '): QuerySyntax['rows'] {
  return (rows, columns, name) => {
    const selects = valueLists(rows, columns).map((values) => `select ${values}${from}`);
    return `(\n${indent(selects.join('\nunion all '))}\n)${alias}${name}`;
  };
}

/** For a database that has no `nulls last`, and puts them first. */
export const orderByNullness: QuerySyntax['order'] = (value, direction) =>
  direction ? [`${value} desc`] : [`case when ${value} is null then 1 else 0 end`, value];
