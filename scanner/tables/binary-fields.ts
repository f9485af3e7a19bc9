import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { FieldContent } from '../../spec/disclosure/measurement.ts';
import type { SourceTable } from './source-table.ts';

/** The emptiness and length of each binary field by its position. Its cells are numbers of bytes. */
export async function measureBinaryFields(
  db: DuckDb,
  relation: string,
  { schema }: SourceTable,
): Promise<Map<number, FieldContent>> {
  const fields = schema?.columns.flatMap(({ isBinary }, at) => (isBinary ? at : [])) ?? [];
  if (fields.length === 0) return new Map();
  const measures = fields.map((at) => {
    const bytes = `coalesce(${columnAt(at)}::bigint, 0)`;
    return `max(${bytes}) as longest_${at}, count(*) filter (${bytes} = 0) as empty_${at}`;
  });
  const [row = {}] = await db.query<Record<string, number>>(
    `select ${measures.join(', ')} from ${relation}`,
  );
  return new Map(
    fields.map((at) => [
      at,
      {
        type: 'BINARY',
        maxLength: row[`longest_${at}`] ?? 0,
        emptyRows: row[`empty_${at}`] ?? 0,
        values: { distinct: 0, rare: 0, common: [] },
      },
    ]),
  );
}
