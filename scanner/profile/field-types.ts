import { type Batch, byField, fieldIn } from './batch.ts';
import { fitsSql } from './fits-sql.ts';
import { type FieldType, type Inference, inferType } from './infer-type.ts';
import type { Reading } from './readings.ts';
import type { Tally } from './tally.ts';

/** Runs all the fields' inferences side by side, so that one query answers a question of each. */
export async function findTypes(
  batch: Batch,
  tallies: ReadonlyMap<number, Tally>,
): Promise<Map<number, FieldType>> {
  const types = new Map<number, FieldType>();
  const open = new Map<number, Inference>();
  for (const [field, tally] of tallies) open.set(field, inferType(tally));

  let answers = new Map<number, number>();
  while (open.size > 0) {
    const questions = new Map<number, Reading>();
    for (const [field, inference] of open) {
      const tally = tallies.get(field);
      let step = inference.next(answers.get(field) ?? 0);
      while (!step.done && step.value === tally?.guess) step = inference.next(tally.guessedRows);
      if (step.done) {
        types.set(field, step.value);
        open.delete(field);
      } else {
        questions.set(field, step.value);
      }
    }
    answers = await countFitting(batch, tallies, questions);
  }
  return types;
}

async function countFitting(
  batch: Batch,
  tallies: ReadonlyMap<number, Tally>,
  questions: ReadonlyMap<number, Reading>,
): Promise<Map<number, number>> {
  type Answer = { field: number; rows: number };
  const sql = (relation: string, fields: readonly number[], rows: string): string =>
    `select field, ${rows} as rows from ${relation}
      where ${fieldIn(fields)} and ${byField(fields, questions, fitsSql)} group by field`;

  const asked = [...questions.keys()];
  const tallied = asked.filter((field) => tallies.get(field)?.isComplete);
  const others = asked.filter((field) => !tallies.get(field)?.isComplete);
  const answers = [
    tallied.length > 0 ? await batch.db.query<Answer>(sql('tally', tallied, 'sum(n)')) : [],
    ...(await batch.inParts(others, ({ db, cells, fields }) =>
      db.query<Answer>(sql(cells, fields, 'count(*)')),
    )),
  ];
  return new Map(answers.flat().map(({ field, rows }) => [field, rows]));
}
