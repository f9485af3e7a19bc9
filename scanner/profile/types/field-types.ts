import type { Batch } from '../batch.ts';
import { byField } from '../field-sql.ts';
import { fitsSql } from '../fits-sql.ts';
import type { Tally } from '../tally.ts';
import { type FieldType, type Inference, inferType } from './infer-type.ts';
import type { Reading } from './readings.ts';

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
    answers = await countFitting(batch, questions);
  }
  return types;
}

async function countFitting(
  batch: Batch,
  questions: ReadonlyMap<number, Reading>,
): Promise<Map<number, number>> {
  const parts = await batch.inParts([...questions.keys()], ({ query, cells, fields, dialect }) => {
    const fits = byField(fields, questions, (reading) => fitsSql(dialect, reading), 'false');
    return query(`select field, count(*) as n from ${cells} as cells where ${fits} group by field`);
  });
  return new Map(parts.flat().map(({ field, n }) => [Number(field), Number(n)]));
}
