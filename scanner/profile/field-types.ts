import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { type Batch, byField, fieldIn } from './batch.ts';
import { type FieldType, type Inference, inferType } from './infer-type.ts';
import type { Tally } from './tally.ts';

/** Runs all the fields' inferences side by side, so that one query answers a question of each. */
export async function findTypes(
  batch: Batch,
  tallyTable: string,
  tallies: ReadonlyMap<number, Tally>,
): Promise<Map<number, FieldType>> {
  const types = new Map<number, FieldType>();
  const open = new Map<number, Inference>();
  for (const [field, tally] of tallies) open.set(field, inferType(tally));

  let answers = new Map<number, number>();
  while (open.size > 0) {
    const questions = new Map<number, string>();
    for (const [field, inference] of open) {
      const step = inference.next(answers.get(field) ?? 0);
      if (step.done) {
        types.set(field, step.value);
        open.delete(field);
      } else {
        questions.set(field, step.value);
      }
    }
    answers = await countFitting(batch, { tallyTable, tallies }, questions);
  }
  return types;
}

async function countFitting(
  batch: Batch,
  { tallyTable, tallies }: { tallyTable: string; tallies: ReadonlyMap<number, Tally> },
  patterns: ReadonlyMap<number, string>,
): Promise<Map<number, number>> {
  type Answer = { field: number; rows: number };
  // Spaces are allowed by the pattern, because trimming each value costs as much as matching it.
  const fits = (field: number): string =>
    `regexp_full_match(value, ${quoteLiteral(`\\s*(?:${patterns.get(field)})\\s*`)})`;
  const sql = (relation: string, fields: readonly number[], rows: string): string =>
    `select field, ${rows} as rows from ${relation}
      where ${fieldIn(fields)} and ${byField(fields, fits)} group by field`;

  const asked = [...patterns.keys()];
  const tallied = asked.filter((field) => tallies.get(field)?.isComplete);
  const others = asked.filter((field) => !tallies.get(field)?.isComplete);
  const answers = [
    tallied.length > 0 ? await batch.db.query<Answer>(sql(tallyTable, tallied, 'sum(n)')) : [],
    ...(await batch.inParts(others, ({ db, cells, fields }) =>
      db.query<Answer>(sql(cells, fields, 'count(*)')),
    )),
  ];
  return new Map(answers.flat().map(({ field, rows }) => [field, rows]));
}
