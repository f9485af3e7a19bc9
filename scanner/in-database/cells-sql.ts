import { columnAt } from '../../engines/delimited/read-csv-sql.ts';

/** A query grows with the square of its fields, and databases limit its size. */
export const MOST_FIELDS = 50;

/**
 * Selects `field`, `value` and `further` for each of these fields of each row, in one pass over
 * the relation, whose first column is the field `firstField`.
 */
export function cellsSql(
  relation: string,
  fields: readonly number[],
  firstField = 0,
  ...further: string[]
): string {
  const columnOf = (field: number): string => columnAt(field - firstField);
  const others = further.map((column) => `, ${column}`).join('');
  const [only, second] = fields;
  if (only !== undefined && second === undefined) {
    return `select ${only} as field, ${columnOf(only)} as value${others} from ${relation} as own`;
  }
  const cases = fields.map((field) => `when ${field} then ${columnOf(field)}`);
  return `select field, case field ${cases.join(' ')} end as value${others}
    from ${relation} as own cross join (values (${fields.join('), (')})) as fields (field)`;
}
