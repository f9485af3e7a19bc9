import type { Input, Query, Statement, TableName } from './nodes.ts';

type Reading = { readonly table: TableName } | { readonly query: Query };

/**
 * A query or a statement that reads something else in the place of some tables. An input keeps its
 * former name as its alias, since columns may be qualified by it.
 */
export function withInputs<Part extends Query | Statement>(
  part: Part,
  replacement: (table: TableName) => Reading | undefined,
): Part {
  const inRaw = (piece: string | TableName): string | TableName => {
    const other = typeof piece === 'string' ? undefined : replacement(piece);
    return other && 'table' in other ? other.table : piece;
  };
  const exchange = (_key: string, value: Input | Query | Statement | string | null): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if ('kind' in value) {
      return value.kind === 'raw' ? { ...value, parts: value.parts.map(inRaw) } : value;
    }
    if (!('table' in value)) return value;
    const other = replacement(value.table);
    return other ? { ...other, as: value.as ?? value.table.name } : value;
  };
  // A plan is plain data, so its JSON has the inputs at any depth. Parsing goes from the inside out,
  // so a replacement may read the table that it stands for.
  return JSON.parse(JSON.stringify(part), exchange);
}

export function withTables<Rows extends Query>(
  query: Rows,
  replacement: (table: TableName) => TableName | undefined,
): Rows {
  return withInputs(query, (former) => {
    const table = replacement(former);
    return table && { table };
  });
}
