import type { ProfileDialect } from '../../engines/dialects/profile-dialect.ts';
import type { Frequencies } from '../../spec/disclosure/measurement.ts';
import type { Batch, Part } from './batch.ts';
import { countPeople } from './count-people.ts';
import { isBlankSql } from './fits-sql.ts';
import type { Tally } from './tally.ts';

const MOST_SHAPES = 5;
const LONGEST_SHAPE = 64;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const CHARACTERS = `${LETTERS.toUpperCase()}${LETTERS}0123456789`;
const THEIR_SHAPES = 'A'.repeat(26) + 'a'.repeat(26) + '9'.repeat(10);
const UUID_SHAPE = 'xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx';
const HEX = '[0-9a-fA-F]';
/** By ranges, as databases differ on what a letter is: Latin to Greek, and Asian scripts. */
const WORD = '[0-9a-z\u00c0-\u1fff\u3040-\ud7a3]+';

/** The commonest shapes of each field's values, such as `999-99-9999`. */
export function findShapes(
  batch: Batch,
  fields: readonly Tally[],
): Promise<Map<number, Frequencies>> {
  const distinctOf = new Map(fields.map(({ field, distinct }) => [field, distinct]));
  // A shape takes long to work out, so that is done once for each distinct value.
  const shaped = ({ cells, dialect, fields: [first = 0] }: Part): string => `
    with pairs as (
      select distinct field, value, person from ${cells} as cells
      where ${batch.sieve(distinctOf.get(first) ?? 0)} and length(value) <= ${LONGEST_SHAPE}
    ), shapes as (
      select value, ${shapeSql(dialect)} as label from (select distinct value from pairs) as kinds
      where not ${isBlankSql(dialect)}
    )
    select field, label, person from pairs join shapes on shapes.value = pairs.value`;
  return countPeople(batch, [...distinctOf.keys()], MOST_SHAPES, shaped, true);
}

/** The words of free text in lower case, each counted once for a person. */
export function findWords(
  batch: Batch,
  fields: readonly number[],
  limit: number,
): Promise<Map<number, Frequencies>> {
  const words = ({ cells, dialect }: Part): string =>
    `select field, ${dialect.eachMatch(dialect.lower('value'), WORD)} as label, person
      from ${cells} as cells`;
  return countPeople(batch, fields, limit, words, true);
}

/** Hexadecimal ids have letters in different places each time, so they get a symbol of their own. */
function shapeSql({ matches, replaceAll }: ProfileDialect): string {
  const translated = `translate(value, '${CHARACTERS}', '${THEIR_SHAPES}')`;
  return `case
    when ${matches('value', '[0-9]+')} then repeat('9', length(value))
    when ${matches('value', UUID_SHAPE.replaceAll('x', HEX))} then '${UUID_SHAPE}'
    when ${matches('value', `${HEX}{16,}`)} then repeat('x', length(value))
    else ${replaceAll(translated, '[^ -~]', 'a')} end`;
}
