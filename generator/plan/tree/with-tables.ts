import type { Query, TableName } from './nodes.ts';

/**
 * The query with other tables in the place of some. An input keeps its former name as its alias,
 * since columns may be qualified by it.
 */
export function withTables<Rows extends Query>(
  query: Rows,
  replacement: (table: TableName) => TableName | undefined,
): Rows {
  const inRaw = (part: string | TableName): string | TableName =>
    typeof part === 'string' ? part : (replacement(part) ?? part);

  // A plan is plain data, so one pass over its JSON reaches the inputs at any depth.
  const exchange = (_key: string, value: Query | { table?: TableName; as?: string }): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if ('kind' in value)
      return value.kind === 'raw' ? { ...value, parts: value.parts.map(inRaw) } : value;
    const table = value.table && replacement(value.table);
    return table ? { table, as: value.as ?? value.table?.name } : value;
  };
  return JSON.parse(JSON.stringify(query, exchange));
}
