import type { SharedValue } from '../../spec/disclosure/measurement.ts';
import { type Batch, numbersIn, type Row, textsIn } from './batch.ts';
import { COUNTDOWN, type TallyPlan, tallySql } from './tally-sql.ts';
import type { Reading } from './types/readings.ts';

/** What one pass over a field's distinct values shows. */
export interface Tally {
  readonly field: number;
  readonly distinct: number;
  /** Distinct values with fewer rows than the threshold. */
  readonly rare: number;
  readonly maxLength: number;
  readonly emptyRows: number;
  readonly filledRows: number;
  readonly filledLength: number;
  readonly filledDistinct: number;
  /** The first of the values that are not rare, by falling count. `people` is a lower bound. */
  readonly commonest: readonly SharedValue[];
  /** The commonest values and some others, whatever the order of the rows. */
  readonly examples: readonly string[];
  /** A reading that was tried on the way, and the rows that it fits. */
  readonly guess?: Reading;
  readonly guessedRows: number;
}

interface TallyRequest {
  readonly fields: readonly number[];
  readonly guesses: ReadonlyMap<number, Reading>;
  /** How many values a field may list. */
  readonly limit: number;
}

const EXAMPLES = 20;
const LONGEST_EXAMPLE = 300;
const RARE_EXAMPLES = 32;

export async function tallyValues(
  batch: Batch,
  { fields, guesses, limit }: TallyRequest,
): Promise<Map<number, Tally>> {
  const plan: TallyPlan = {
    threshold: batch.threshold,
    guesses,
    // Some of them may prove to have too few people.
    common: 2 * limit + EXAMPLES,
    rare: RARE_EXAMPLES,
    longestRare: LONGEST_EXAMPLE,
  };
  const parts = await batch.inParts(fields, async (part) =>
    (await part.query(tallySql(part, plan))).map((row) => tallyOf(row, guesses)),
  );
  return new Map(parts.flat().map((tally) => [tally.field, tally]));
}

function tallyOf(row: Row, guesses: TallyRequest['guesses']): Tally {
  const { field, members, common } = numbersIn(row, 'field', 'members', 'common');
  const commonest = textsIn(row.commonest).sort().map(commonValueOf);
  const examples = [
    ...commonest.slice(0, EXAMPLES).map(({ value }) => value.slice(0, LONGEST_EXAMPLE)),
    ...textsIn(row.others).sort(),
  ];
  return {
    field,
    distinct: members,
    rare: members - common,
    maxLength: Number(row.max_length),
    emptyRows: Number(row.blank_rows),
    filledRows: Number(row.all_rows) - Number(row.blank_rows),
    filledLength: Number(row.all_length) - Number(row.blank_length),
    filledDistinct: members - Number(row.blank_members),
    commonest,
    examples: [...new Set(examples.flatMap((value) => value.trim() || []))],
    guess: guesses.get(field),
    guessedRows: Number(row.guessed),
  };
}

function commonValueOf(entry: string): SharedValue {
  const digits = String(COUNTDOWN).length;
  return {
    value: entry.slice(digits, -3),
    count: COUNTDOWN - Number(entry.slice(0, digits)),
    people: Number(entry.slice(-2)),
  };
}
