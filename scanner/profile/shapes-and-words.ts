import type { Frequencies } from '../../spec/disclosure/measurement.ts';
import { type Batch, deriveBatch } from './batch.ts';
import { findSharedValues } from './shared-values.ts';
import { type Tally, tallyValues } from './tally.ts';

const MOST_SHAPES = 5;
const LONGEST_SHAPE = 64;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const CHARACTERS = `${LETTERS.toUpperCase()}${LETTERS}0123456789`;
const THEIR_SHAPES = 'A'.repeat(26) + 'a'.repeat(26) + '9'.repeat(10);

// Hexadecimal ids have letters in different places each time, so they get a symbol of their own.
const SHAPE = `case
  when regexp_full_match(value, '[0-9a-fA-F-]{16,}') and regexp_matches(value, '[a-fA-F]')
    then regexp_replace(value, '[^-]', 'x', 'g')
  else regexp_replace(translate(value, '${CHARACTERS}', '${THEIR_SHAPES}'), '[^ -~]', 'a', 'g') end`;

/** The commonest shapes of each field's values, such as `999-99-9999`. */
export function findShapes(
  batch: Batch,
  fields: readonly Tally[],
  countingRows: readonly number[],
): Promise<Map<number, Frequencies>> {
  const distinctOf = new Map(fields.map(({ field, distinct }) => [field, distinct]));
  const shapes = deriveBatch(batch, async ({ cells, fields: [first = 0] }) => {
    const sieve = await batch.sieve(distinctOf.get(first) ?? 0);
    return `select field, ${SHAPE} as value, person from ${cells}
      where ${sieve} and strlen(value) <= ${LONGEST_SHAPE} and regexp_matches(value, '\\S')`;
  });
  return listDerived(shapes, [...distinctOf.keys()], countingRows, MOST_SHAPES);
}

/** The words of free text in lower case, each counted once for a person. */
export function findWords(
  batch: Batch,
  fields: readonly number[],
  limit: number,
): Promise<Map<number, Frequencies>> {
  const words = deriveBatch(
    batch,
    ({ cells }) => `select distinct field, person,
        unnest(regexp_extract_all(lower(value), '[\\pL\\pM\\pN]+')) as value
      from ${cells} where person is not null`,
  );
  return listDerived(words, fields, fields, limit);
}

async function listDerived(
  batch: Batch,
  fields: readonly number[],
  countingRows: readonly number[],
  limit: number,
): Promise<Map<number, Frequencies>> {
  if (fields.length === 0) return new Map();
  const tally = 'derived';
  const tallies = await tallyValues(batch, fields, tally);
  return findSharedValues(batch, { tally, fields: [...tallies.values()], countingRows, limit });
}
