import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { rivalKeys } from '../../spec/disclosure/coarsest-id.ts';
import { fieldsToSurvey, suspects } from '../../spec/disclosure/key-candidates.ts';
import { candidates, type Survey } from '../../spec/disclosure/table-sketch.ts';
import { sexAmong } from '../../spec/disclosure/unnamed-ids/sex-field.ts';
import { isLastingFailure } from '../../spec/failure.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';
import { databaseOf, type SourceTable } from './source-table.ts';
import { surveyGroups } from './survey-groups.ts';
import { surveyRivals } from './survey-rivals.ts';

/** Counts the values of the fields that may be its key, where the table's names leave that open. */
export async function surveyKeys(
  db: DuckDb,
  table: SourceTable,
  sample: Sample,
): Promise<SourceTable> {
  const ids = fieldsToSurvey(table);
  const unnamed = suspects(table).map(({ field }) => field);
  if (ids.length + unnamed.length === 0) return table;
  const sex = sexAmong(candidates(table))?.field;
  const grouped = sex === undefined ? unnamed : [...ids, ...unnamed];
  try {
    const held = grouped.length === 0 ? await surveyHeld(table, ids) : undefined;
    const survey = held ?? (await surveyByQuery(db, table, { ids, grouped, sex }, sample));
    return { ...table, survey: await withChanging(db, table, survey, sample) };
  } catch (error) {
    // The scan meets the same failure, and reports it.
    if (isLastingFailure(error)) return table;
    throw error;
  }
}

/** Reads the table once more for each leader that has rivals. */
async function withChanging(
  db: DuckDb,
  table: SourceTable,
  survey: Survey,
  sample: Sample,
  formerLeader?: number,
): Promise<Survey> {
  const contest = rivalKeys(table, survey, formerLeader);
  if (!contest) return survey;
  const fields = [contest.leader, ...contest.rivals];
  const { result } = await table.read(db, { fields, sample }, ({ relation }) =>
    surveyRivals(databaseOf(table, db), relation, contest),
  );
  const changing = [...(survey.changing ?? []), ...result];
  return withChanging(db, table, { ...survey, changing }, sample, contest.leader);
}

async function surveyHeld({ hold }: SourceTable, fields: number[]): Promise<Survey | undefined> {
  const rows = (await hold?.((cells) => fields.map((at) => cells[at])))?.result;
  if (!rows) return undefined;
  const valuesIn = (column: number): Set<string> =>
    new Set(rows.flatMap((row) => row[column] || []));
  const distinct = new Map(fields.map((at, column) => [at, valuesIn(column).size]));
  return { rows: rows.length, distinct };
}

async function surveyByQuery(
  db: DuckDb,
  table: SourceTable,
  { ids, grouped, sex }: { ids: number[]; grouped: number[]; sex?: number },
  sample: Sample,
): Promise<Survey> {
  const database = databaseOf(table, db);
  const fields = [...new Set([...ids, ...grouped, ...(sex === undefined ? [] : [sex])])];
  const counts = ids.map((at) => `, count(distinct ${columnAt(at)}) as ${columnAt(at)}`);
  const { result } = await table.read(db, { fields, sample }, async ({ relation }) => {
    const [row] = await database.query(
      `select count(*) as n ${counts.join('')} from ${relation} as own`,
    );
    const rows = Number(row?.n);
    const distinct = new Map(ids.map((at) => [at, Number(row?.[columnAt(at)])]));
    // A row's own id is the dearest to group, and tells nothing.
    const repeating = grouped.filter((at) => distinct.get(at) !== rows);
    return { rows, distinct, groups: await surveyGroups(database, relation, repeating, sex) };
  });
  return result;
}
