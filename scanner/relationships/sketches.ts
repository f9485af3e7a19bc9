import { groupBy } from '../../spec/group-by.ts';
import type { Sketch } from '../../spec/relationships/by-values.ts';
import { canBeKey, NEARLY_UNIQUE } from '../../spec/relationships/key-facts.ts';
import { keyName } from '../../spec/relationships/key-names.ts';
import { type Batch, textsIn } from '../profile/batch.ts';
import { byField } from '../profile/field-sql.ts';
import type { Tally } from '../profile/tally.ts';

interface TalliedField {
  readonly table: string;
  readonly name: string;
  readonly type: string;
  readonly tally: Tally;
}

/** Of MD5, which every database has, so that all find the same keys. So few stay small integers. */
const DIGITS = 7;
const HASHES = 16 ** DIGITS;
/** A key's sketch has to meet a child that has few of its values. */
const SIZES = { key: 1024, child: 64 };
const MOST_PER_TABLE = 12;
const LONGEST_KEY = 64;
const SHORTEST_UNNAMED = 4;

/** A sample of the hashes of each field that looks like a key, by the field's number. */
export async function findSketches(
  batch: Batch,
  fields: readonly TalliedField[],
): Promise<Map<number, Sketch>> {
  const chosen = groupBy(fields.filter(looksLikeKey), ({ table }) => table).flatMap((own) =>
    own
      .map(({ name, tally }) => ({ tally, isMarked: keyName(name).isMarked }))
      .sort((a, b) => +b.isMarked - +a.isMarked || b.tally.maxLength - a.tally.maxLength)
      .slice(0, MOST_PER_TABLE),
  );
  const bounds = new Map(chosen.map(({ tally }) => [tally.field, boundOf(tally)]));
  const parts = await batch.inParts([...bounds.keys()], (part) => {
    const { query, dialect, cells, fields, isNearlyUnique } = part;
    // MD5 takes ten times as long as grouping. A filter on a plain `distinct` would be done first.
    const values = isNearlyUnique
      ? cells
      : `(select field, min(value) as value from ${cells} as cells group by field, cells.value)`;
    return query(`
      select field, ${dialect.jsonList('hashed', 'true')} as hashes from (
        select distinct field, substr(hashed, 1, ${DIGITS}) as hashed from (
          select field, ${dialect.byBytes('md5(value)')} as hashed
          from ${values} as kinds where value is not null) as hashes
        where hashed < ${byField(fields, bounds, boundText)}) as kept
      group by field`);
  });
  return new Map(
    parts.flat().map((row) => {
      const field = Number(row.field);
      const hashes = textsIn(row.hashes).map((digits) => Number.parseInt(digits, 16));
      return [field, { below: bounds.get(field) ?? 0, hashes }];
    }),
  );
}

/** Sorts after every hash that is below the bound. */
function boundText(bound: number): string {
  return bound === HASHES ? `'g'` : `'${Math.ceil(bound).toString(16).padStart(DIGITS, '0')}'`;
}

function looksLikeKey(field: TalliedField): boolean {
  const { filledDistinct, maxLength, examples } = field.tally;
  if (filledDistinct < 2 || maxLength > LONGEST_KEY || !canBeKey(field)) return false;
  if (keyName(field.name).isMarked) return true;
  const isToken = (value: string): boolean => /\d/.test(value) && !value.includes(' ');
  return maxLength >= SHORTEST_UNNAMED && examples.filter(isToken).length > examples.length / 2;
}

/** A power of two, so that many fields share a bound and the query has few cases. */
function boundOf({ filledDistinct, filledRows }: Tally): number {
  const size = filledDistinct >= NEARLY_UNIQUE * filledRows ? SIZES.key : SIZES.child;
  return HASHES / 2 ** Math.max(0, Math.round(Math.log2(filledDistinct / size)));
}
