import { sum, sumBy } from 'es-toolkit/math';
import type { FieldProfile, TableProfile } from '../profile/scan-report.ts';
import { findCounting } from './person-key.ts';
import type { TableSketch } from './table-sketch.ts';
import type { ValueGroups } from './unnamed-ids/value-groups.ts';

const EXAMPLES = 60;

/**
 * The most rows that fewer than `k` people have between them in a table of another tool's report.
 * A value on more rows has `k` people, whoever they are. The report does not say who has a value,
 * but it lists the person key too, with each person's rows. Without a key, a row is a person.
 */
export function rowsOfFew(table: TableProfile, k: number, listedFrom: number): number {
  const counting = findCounting(sketchOf(table), [], []);
  const key = counting.by === 'rows' ? undefined : table.fields[counting.field];
  const rows = table.rowsChecked ?? table.rows;
  const few = k - 1;
  if (!key) return few;

  const counts = key.values.map(({ count }) => count);
  const listed = counts.slice(0, few);
  // Whoever is not listed has no more rows than the last who is, or too few for the list.
  const mostEach = key.truncated ? (counts.at(-1) ?? listedFrom - 1) : 0;
  const byList = sum(listed) + (few - listed.length) * mostEach;
  if (rows === undefined || !key.uniqueCount)
    return counts.length > 0 ? Math.max(few, byList) : few;

  // Every other person has at least one row.
  const byNumber = rows - Math.max(0, key.uniqueCount - few);
  const isListErased = sum(counts) + (key.uniqueCount - counts.length) * mostEach < rows;
  return Math.max(few, isListErased ? byNumber : Math.min(byList, byNumber));
}

/** The listed values stand in for the table's first rows. */
function sketchOf({ name, fields, rows = 0, rowsChecked = rows }: TableProfile): TableSketch {
  const distinct = ({ fractionEmpty, uniqueCount, values }: FieldProfile): number =>
    fractionEmpty === 1 ? 0 : (uniqueCount ?? values.length);
  const longest = fields.reduce((most, { values }) => Math.max(most, values.length), 0);
  return {
    name,
    fields: fields.map((field) => field.name),
    firstRows: Array.from({ length: Math.min(longest, EXAMPLES) }, (_, at) =>
      fields.map(({ values }) => values[at]?.value ?? ''),
    ),
    survey: {
      rows: rowsChecked,
      distinct: new Map(fields.map((it, at) => [at, distinct(it)])),
      groups: new Map(fields.map((it, at) => [at, groupsOf(it, distinct(it), rowsChecked)])),
    },
  };
}

/** The values that are not listed are taken to share the other rows evenly. */
function groupsOf(
  { values, fractionEmpty = 0 }: FieldProfile,
  distinct: number,
  rows: number,
): ValueGroups {
  const counts = values.flatMap(({ value, count }) => (value.trim() ? count : []));
  const filled = rows * (1 - fractionEmpty);
  const ofUnlisted = (filled - sum(counts)) ** 2 / Math.max(1, distinct - counts.length);
  const squares = sumBy(counts, (count) => count ** 2) + ofUnlisted;
  return { filled, distinct, most: counts[0] ?? 0, squares, ofOneSex: [], ofMixedSex: 0 };
}
