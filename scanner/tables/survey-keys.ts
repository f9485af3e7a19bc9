import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { fieldsToSurvey } from '../../spec/disclosure/key-candidates.ts';
import { Failure } from '../../spec/failure.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';
import type { SourceTable } from './source-table.ts';

/** Counts the values of the fields that may be its key, where the table's names leave that open. */
export async function surveyKeys(
  db: DuckDb,
  table: SourceTable,
  sample: Sample,
): Promise<SourceTable> {
  const fields = fieldsToSurvey(table);
  if (fields.length === 0) return table;
  const counts = fields.map((at) => `approx_count_distinct(${columnAt(at)}) as ${columnAt(at)}`);
  try {
    const { result } = await table.read(db, { fields, sample }, ({ relation }) =>
      db.query<Record<string, number>>(
        `select count(*) as n, ${counts.join(', ')} from ${relation}`,
      ),
    );
    const distinct = new Map(fields.map((at) => [at, result[0]?.[columnAt(at)] ?? 0]));
    return { ...table, survey: { rows: result[0]?.n ?? 0, distinct } };
  } catch (error) {
    // The scan meets the same failure, and reports it.
    if (error instanceof Failure) return table;
    throw error;
  }
}
