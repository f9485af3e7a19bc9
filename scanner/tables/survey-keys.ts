import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { fieldsToSurvey, suspects } from '../../spec/disclosure/key-candidates.ts';
import { candidates, type Survey } from '../../spec/disclosure/table-sketch.ts';
import { sexAmong } from '../../spec/disclosure/unnamed-ids/sex-field.ts';
import { isLastingFailure } from '../../spec/failure.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';
import { databaseOf, type SourceTable } from './source-table.ts';
import { surveyGroups } from './survey-groups.ts';

/** Counts the values of the fields that may be its key, where the table's names leave that open. */
export async function surveyKeys(
  db: DuckDb,
  table: SourceTable,
  sample: Sample,
): Promise<SourceTable> {
  const ids = fieldsToSurvey(table);
  const unnamed = suspects(table).map(({ field }) => field);
  if (ids.length + unnamed.length === 0) return table;
  try {
    const held = unnamed.length === 0 ? await surveyHeld(table, ids) : undefined;
    return { ...table, survey: held ?? (await surveyByQuery(db, table, { ids, unnamed }, sample)) };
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
  { ids, unnamed }: { ids: number[]; unnamed: number[] },
  sample: Sample,
): Promise<Survey> {
  const database = databaseOf(table, db);
  const sex = sexAmong(candidates(table))?.field;
  const fields = [...new Set([...ids, ...unnamed, ...(sex === undefined ? [] : [sex])])];
  const counts = ids.map((at) => `, count(distinct ${columnAt(at)}) as ${columnAt(at)}`);
  const { result } = await table.read(db, { fields, sample }, async ({ relation }) => {
    const [row] = await database.query(
      `select count(*) as n ${counts.join('')} from ${relation} as own`,
    );
    return {
      rows: Number(row?.n),
      distinct: new Map(ids.map((at) => [at, Number(row?.[columnAt(at)])])),
      groups: await surveyGroups(database, relation, unnamed, sex),
    };
  });
  return result;
}
