import { groupsByKey } from '../../spec/group-by.ts';

/** A longer list is slow to parse, and within a `case` each row is compared with all of it. */
const MOST_LISTED = 50;

/** A condition that `field` is one of these. */
export function fieldIn(fields: readonly number[]): string {
  if (fields.length === 0) return 'false';
  if (fields.length <= MOST_LISTED) return `field in (${fields.join(', ')})`;
  const marks: string[] = [];
  for (const field of fields) marks[field] = 'y';
  return `substr('${Array.from(marks, (mark = 'n') => mark).join('')}', field + 1, 1) = 'y'`;
}

/** An expression that differs with what is known of each field, and is `otherwise` where nothing is. */
export function byField<Known>(
  fields: readonly number[],
  known: ReadonlyMap<number, Known>,
  expression: (known: Known) => string,
  otherwise = 'null',
): string {
  const branches = groupsByKey(fields, (field) => {
    const it = known.get(field);
    return it === undefined ? otherwise : expression(it);
  });
  if (branches.size === 1) return [...branches.keys()].join();
  branches.delete(otherwise);
  const cases = [...branches].map(([sql, ids]) => `when ${fieldIn(ids)} then ${sql}`);
  return `case ${cases.join(' ')} else ${otherwise} end`;
}

/**
 * Selects `field`, the keys and the aggregates, from `from` grouped by field and keys. A lone field
 * is left out of the grouping, where it would be hashed and stored like any other key.
 */
export function perField(
  fields: readonly number[],
  { keys = [], select, from }: { keys?: readonly string[]; select: string; from: string },
): string {
  const [field, grouped] = fields.length === 1 ? [fields[0], keys] : ['field', ['field', ...keys]];
  return `select ${[`${field} as field`, ...keys, select].join(', ')} from ${from}
    ${grouped.length > 0 ? `group by ${grouped.join(', ')}` : 'having count(*) > 0'}`;
}
