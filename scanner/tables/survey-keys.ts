import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { fieldsToSurvey } from '../../spec/disclosure/key-candidates.ts';
import { isLastingFailure } from '../../spec/failure.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';
import { databaseOf, type SourceTable } from './source-table.ts';

type Survey = NonNullable<SourceTable['survey']>;

/** Counts the values of the fields that may be its key, where the table's names leave that open. */
export async function surveyKeys(
  db: DuckDb,
  table: SourceTable,
  sample: Sample,
): Promise<SourceTable> {
  const fields = fieldsToSurvey(table);
  if (fields.length === 0) return table;
  try {
    const held = await surveyHeld(table, fields);
    return { ...table, survey: held ?? (await surveyByQuery(db, table, fields, sample)) };
  } catch (error) {
    // The scan meets the same failure, and reports it.
    if (isLastingFailure(error)) return table;
    throw error;
  }
}

async function surveyHeld({ hold }: SourceTable, fields: number[]): Promise<Survey | undefined> {
  if (!hold) return undefined;
  const { result: rows } = await hold((cells) => fields.map((at) => cells[at]));
  const valuesIn = (column: number): Set<string> =>
    new Set(rows.flatMap((row) => row[column] || []));
  const distinct = new Map(fields.map((at, column) => [at, valuesIn(column).size]));
  return { rows: rows.length, distinct };
}

async function surveyByQuery(
  db: DuckDb,
  table: SourceTable,
  fields: number[],
  sample: Sample,
): Promise<Survey> {
  const { query } = databaseOf(table, db);
  const counts = fields.map((at) => `count(distinct ${columnAt(at)}) as ${columnAt(at)}`);
  const { result } = await table.read(db, { fields, sample }, ({ relation }) =>
    query(`select count(*) as n, ${counts.join(', ')} from ${relation} as own`),
  );
  const distinct = new Map(fields.map((at) => [at, Number(result[0]?.[columnAt(at)])]));
  return { rows: Number(result[0]?.n), distinct };
}
