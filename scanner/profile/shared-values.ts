import type { Frequencies, SharedValue } from '../../spec/disclosure/measurement.ts';
import type { Batch, Part } from './batch.ts';
import { countPeople } from './count-people.ts';
import type { Tally } from './tally.ts';

interface Listing {
  readonly fields: readonly Tally[];
  /** The fields whose rows count as people. */
  readonly countingRows: ReadonlySet<number>;
  readonly limit: number;
}

/** More undecided values than this are not worth naming in a query. */
const MOST_NAMED = 3000;

/**
 * Each field's commonest values that enough people share. People are counted exactly only for the
 * values that could make the list and whose lower bound leaves them undecided.
 */
export async function findSharedValues(
  batch: Batch,
  { fields, countingRows, limit }: Listing,
): Promise<Map<number, Frequencies>> {
  const { threshold } = batch;
  const isShared = ({ people }: SharedValue): boolean => people >= threshold;
  const contenders = new Map(
    fields.map(({ field, commonest }) => {
      const values = countingRows.has(field)
        ? commonest.map((value) => ({ ...value, people: value.count }))
        : commonest;
      const lastPlace = values.filter(isShared)[limit - 1];
      return [field, lastPlace ? values.slice(0, values.indexOf(lastPlace) + 1) : values];
    }),
  );
  const undecidedIn = (field: number): string[] =>
    (contenders.get(field) ?? []).flatMap((value) => (isShared(value) ? [] : value.value));

  const undecided = [...contenders.keys()].filter((field) => undecidedIn(field).length > 0);
  const recounted = await countPeople(batch, undecided, 3 * limit + 100, (part) =>
    valuesSql(part, [...new Set(part.fields.flatMap(undecidedIn))]),
  );

  const found = new Map<number, Frequencies>();
  const cutShort: number[] = [];
  for (const { field, distinct, rare } of fields) {
    const exact = new Map(recounted.get(field)?.common.map((value) => [value.value, value]));
    const values = (contenders.get(field) ?? []).map((value) => exact.get(value.value) ?? value);
    const common = values.filter(isShared);
    found.set(field, {
      distinct,
      rare: rare + values.length - common.length,
      common: common.slice(0, limit),
    });
    if (common.length < limit && rare + values.length < distinct) cutShort.push(field);
  }

  // So many of the commonest belong to few people that the list goes on beyond the tally's.
  const whole = await countPeople(batch, cutShort, limit, (part) => valuesSql(part));
  return new Map([...found, ...whole]);
}

/** The cells with these values, or else all. */
function valuesSql({ cells, dialect }: Part, values?: readonly string[]): string {
  const isNamed = values && values.length <= MOST_NAMED && !values.some((it) => it.includes('\0'));
  const named = isNamed
    ? `where coalesce(value, '') in (${values.map(dialect.text).join(', ')})`
    : '';
  return `select field, coalesce(value, '') as label, person from ${cells} as cells ${named}`;
}
