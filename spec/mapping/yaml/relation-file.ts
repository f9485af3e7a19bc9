import * as z from 'zod';
import { CARDINALITIES, JOIN_KINDS, PERIOD_UNITS } from '../../relations/relation.ts';
import { byAnyText, prose, scalar, scalars } from '../../yaml/file-parts.ts';

const valueType = z.enum(['text', 'integer', 'number', 'boolean', 'date', 'datetime', 'time']);
const named = byAnyText(scalar);

// One object for all kinds of step, so that a mistake gets one message and not one for each kind.
const step = z
  .strictObject({
    join: scalar.optional().describe('Joins this table or relation.'),
    filter: scalar.optional().describe('Keeps the rows that meet this condition.'),
    derive: named.optional().describe('New fields, each with its expression.'),
    union: scalars.optional().describe('Adds the rows of these tables or relations.'),
    distinct: scalars.optional().describe('A row for each combination of these fields, or true.'),
    group: scalars.optional().describe('A row for each combination of these fields.'),
    pick: z.enum(['first', 'last']).optional().describe('Keeps one row of each group.'),
    window: named.optional().describe('New fields from other rows, such as lag(Id).'),
    unpivot: scalars.optional().describe('Turns these fields into rows.'),
    pivot: scalar.optional().describe('Turns rows into fields, by the value of this expression.'),
    periods: scalars.optional().describe('A row for each day or month of two dates: [from, to].'),
    unnest: scalar.optional().describe('Turns an array or an object in this JSON into rows.'),
    merge: scalars.optional().describe('Merges the intervals in these two fields: [start, end].'),
    as: scalar.optional().describe('What goes before the new fields’ names, as in p.Id.'),
    kind: z.enum(JOIN_KINDS).optional().describe('The kind of join. The default is inner.'),
    on: scalar.optional().describe('The condition under which two rows match.'),
    expect: z.enum(CARDINALITIES).optional().describe('The default is many-to-one.'),
    reason: scalar.optional().describe('For the ledger: why the dropped rows are not wanted.'),
    aggregates: named.optional().describe('New fields from a group’s rows, such as min(START).'),
    per: scalars.optional().describe('Rows are in one group where these are equal.'),
    order: scalars.optional().describe('Expressions, each perhaps followed by desc.'),
    name: scalar.optional().describe('The new field for the former field’s name.'),
    value: scalar
      .optional()
      .describe('Of an unpivot, the new field for the value. Of a pivot, what each column holds.'),
    columns: named.optional().describe('New fields, each with the value that sends a row to it.'),
    every: z.enum(PERIOD_UNITS).optional().describe('The period. The default is month.'),
    start: scalar.optional().describe('The new field for a period’s first day.'),
    end: scalar.optional().describe('The new field for a period’s last day.'),
    items: scalar.optional().describe('The path of the array, such as $.obs. The default is $.'),
    entries: scalar.optional().describe('The path of the object, such as $.details.'),
    gap: scalar
      .optional()
      .describe('The most days between intervals that merge. The default is 0.'),
    member: scalars.optional().describe('A member’s key, by which references find its group.'),
    logic: prose,
  })
  .meta({ id: 'step' });

export const steps = z.array(step).nullish().describe('What happens to the rows, in order.');

export const relation = z.strictObject({
  name: scalar,
  from: scalar.optional().describe('A source table, a relation, target.TABLE or vocabulary.TABLE.'),
  logic: prose,
  comment: prose,
  steps,
  sql: scalar.optional().describe('One query, in the place of `from` and `steps`.'),
  columns: byAnyText(valueType).optional().describe('What the query gives.'),
});

export const parameters = byAnyText(
  z.strictObject({ type: valueType, default: scalar.optional(), description: prose }),
);

export type StepFile = z.infer<typeof step>;
export type RelationFile = z.infer<typeof relation>;
export type ParametersFile = z.infer<typeof parameters>;
