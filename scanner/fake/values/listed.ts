import { sum } from 'es-toolkit/math';
import { TRUNCATION_MARKER } from '../../../spec/profile/report-layout.ts';
import type { FieldProfile, ValueCount } from '../../../spec/profile/scan-report.ts';
import { filledDistinct } from '../../../spec/relationships/key-facts.ts';
import { weighted } from '../chance.ts';
import type { Model } from '../column.ts';

/** Without the empty value, which has its own share, and without words of free text. */
export function listedValues({ values, listedAs }: FieldProfile): ValueCount[] {
  if (listedAs === 'words') return [];
  return values.filter(({ value }) => value.trim() !== '' && value !== TRUNCATION_MARKER);
}

/**
 * Gives each row the position of a listed value. With `hasOthers`, the position after the last
 * stands for the values that the report leaves out, and has their share of the rows.
 */
export function drawListed(
  { table, field, options, chances }: Model,
  listed: readonly ValueCount[],
  hasOthers: boolean,
): (row: number) => number {
  if (listed.length === 0) return () => 0;
  const weights = listed.map(({ count }) => (options.isUniform ? 1 : count));
  const all = options.isUniform
    ? filledDistinct(field)
    : (table.rowsChecked ?? table.rows ?? 0) * (1 - (field.fractionEmpty ?? 0));
  const others = (all ?? 0) - sum(weights);
  if (hasOthers && field.truncated && others > 0) weights.push(others);
  const [pick, chance] = [weighted(weights), chances('listed')];
  return (row) => pick(chance(row));
}
