import type { Frequencies, SharedValue } from '../../spec/disclosure/measurement.ts';
import { type Batch, groupBy, type Part } from './batch.ts';
import type { Tally } from './tally.ts';

const MOST_SHAPES = 5;
const HAS_SHAPE = `strlen(value) <= 64 and trim(value) <> ''`;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const CHARACTERS = `${LETTERS.toUpperCase()}${LETTERS}0123456789`;
const THEIR_SHAPES = 'A'.repeat(26) + 'a'.repeat(26) + '9'.repeat(10);
const UUID_SHAPE = 'xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx';
const HEX = '[0-9a-fA-F]';

// Hexadecimal ids have letters in different places each time, so they get a symbol of their own.
const SHAPE = `case
  when not (${HAS_SHAPE}) then null
  when regexp_full_match(value, '\\d+') then repeat('9', strlen(value))
  when regexp_full_match(value, '${UUID_SHAPE.replaceAll('x', HEX)}') then '${UUID_SHAPE}'
  when regexp_full_match(value, '${HEX}{16,}') then repeat('x', strlen(value))
  else regexp_replace(translate(value, '${CHARACTERS}', '${THEIR_SHAPES}'), '[^ -~]', 'a', 'g') end`;

/** The commonest shapes of each field's values, such as `999-99-9999`. */
export function findShapes(
  batch: Batch,
  fields: readonly Tally[],
): Promise<Map<number, Frequencies>> {
  const distinctOf = new Map(fields.map(({ field, distinct }) => [field, distinct]));
  // A shape takes long to work out, so that is done once for each distinct value that is sieved.
  // A `where` on the values would be pushed down before the sieve.
  const shaped = ({ cells, fields: [first = 0] }: Part): string => `
    select field, label, unnest(people) as person from (
      select field, ${SHAPE} as label, case when ${HAS_SHAPE} then people end as people
      from (
        select field, value, list(person) as people
        from (select distinct * from ${cells} where ${batch.sieve(distinctOf.get(first) ?? 0)})
        group by field, value))`;
  return listLabels(batch, [...distinctOf.keys()], MOST_SHAPES, shaped);
}

/** The words of free text in lower case, each counted once for a person. */
export function findWords(
  batch: Batch,
  fields: readonly number[],
  limit: number,
): Promise<Map<number, Frequencies>> {
  return listLabels(
    batch,
    fields,
    limit,
    ({ cells }) => `
    select field, unnest(regexp_extract_all(lower(value), '[\\pL\\pM\\pN]+')) as label, person
    from ${cells}`,
  );
}

/** `labelled` selects `field`, `label` and `person`. A label's count is its people. */
async function listLabels(
  batch: Batch,
  fields: readonly number[],
  limit: number,
  labelled: (part: Part) => string,
): Promise<Map<number, Frequencies>> {
  type Row = SharedValue & Omit<Frequencies, 'common'> & { field: number };
  const parts = await batch.inParts(fields, (part) =>
    part.db.query<Row>(`
      select field, label as value, people as count, people,
        count(*) over (partition by field) as "distinct",
        count(*) filter (people < ${batch.threshold}) over (partition by field) as rare
      from (
        select field, label, count(distinct person) as people from (${labelled(part)})
        group by field, label)
      qualify row_number() over (partition by field order by people desc, label) <= ${limit || 1}
      order by field, people desc, label`),
  );
  const lists = [...groupBy(parts.flat(), ({ field }) => field)];
  return new Map(
    lists.map(([field, rows]) => {
      const shared = rows.filter(({ people }) => people >= batch.threshold);
      const common = shared.map(({ value, count, people }) => ({ value, count, people }));
      return [field, { distinct: rows[0]?.distinct ?? 0, rare: rows[0]?.rare ?? 0, common }];
    }),
  );
}
