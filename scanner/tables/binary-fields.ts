import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { FieldContent } from '../../spec/disclosure/measurement.ts';
import type { Database } from '../profile/batch.ts';
import type { SourceTable } from './source-table.ts';

/** The emptiness and length of each binary field by its position. Its cells are numbers of bytes. */
export async function measureBinaryFields(
  { query }: Database,
  relation: string,
  { schema }: SourceTable,
): Promise<Map<number, FieldContent>> {
  const fields = schema?.columns.flatMap(({ isBinary }, at) => (isBinary ? at : [])) ?? [];
  if (fields.length === 0) return new Map();
  const measures = fields.map((at) => {
    const bytes = `coalesce(cast(${columnAt(at)} as bigint), 0)`;
    return `max(${bytes}) as longest_${at}, count(*) filter (where ${bytes} = 0) as empty_${at}`;
  });
  const [row = {}] = await query(`select ${measures.join(', ')} from ${relation} as own`);
  return new Map(
    fields.map((at) => [
      at,
      {
        type: 'BINARY',
        maxLength: Number(row[`longest_${at}`]),
        emptyRows: Number(row[`empty_${at}`]),
        values: { distinct: 0, rare: 0, common: [] },
      },
    ]),
  );
}
